import { Canvas, type CanvasProps, useFrame, useThree } from '@react-three/fiber';
import { memo, type ReactElement, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { ShaderMaterial, Vector3, Vector4 } from 'three';
import { parseColor } from '../../ui/color';
import { prefersReducedMotion } from '../../ui/motion';
import type { Board } from './board';
import { capGeometry } from './cap-geometry';
import type { CapStates } from './cap-states';
import { caseGeometry, deskGeometry } from './case-geometry';
import { CAP_SHADER, CASE_SHADER, DESK_SHADER } from './shaders';
import { paintShadows } from './shadows';
import { boardMatrix, lensMatrix } from './view';

interface SceneProps {
  readonly board: Board;
  readonly states: CapStates;
  readonly caseColor: string;
  /** The colour of the keyboard's lighting. */
  readonly glow?: string;
  readonly onFrame: () => void;
  readonly onContextLost: () => void;
}

const FRAME_SECONDS = 1 / 60;

function useDisposal(resources: Readonly<Record<string, { dispose(): void }>>): void {
  useEffect(() => () => Object.values(resources).forEach((each) => each.dispose()), [resources]);
}

function Meshes(props: SceneProps): ReactElement {
  const { board, states, caseColor, glow, onFrame, onContextLost } = props;
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);

  const colors = useMemo(
    () => ({ color: { value: new Vector3() }, glow: { value: new Vector4() } }),
    [],
  );
  const parts = useMemo(() => {
    const { caps, outlines, desk } = board;
    const shadows = paintShadows(desk, outlines, caps);
    const uniforms = {
      states: { value: states.texture },
      shadows: { value: shadows },
      desk: { value: new Vector4(desk.x, desk.y, desk.w, desk.h) },
      ...colors,
    };
    return {
      shadows,
      states: states.texture,
      caps: capGeometry(caps),
      body: caseGeometry(outlines, caps),
      desk: deskGeometry(desk),
      plastic: new ShaderMaterial({ ...CAP_SHADER, uniforms }),
      metal: new ShaderMaterial({ ...CASE_SHADER, uniforms }),
      shade: new ShaderMaterial({ ...DESK_SHADER, uniforms, transparent: true }),
    };
  }, [board, states, colors]);
  useDisposal(parts);
  const matrix = useMemo(() => boardMatrix(board.view), [board]);

  useLayoutEffect(() => {
    camera.projectionMatrix.copy(lensMatrix(board.view));
    const light = parseColor(glow ?? '');
    colors.color.value.fromArray(parseColor(caseColor) ?? [0, 0, 0]).divideScalar(255);
    colors.glow.value.fromArray(light ? [...light, 255] : [0, 0, 0, 0]).divideScalar(255);
    invalidate();
  }, [board, camera, caseColor, glow, colors, invalidate]);

  useLayoutEffect(() => states.subscribe(() => invalidate()), [states, invalidate]);

  useLayoutEffect(() => {
    canvas.addEventListener('webglcontextlost', onContextLost);
    return () => canvas.removeEventListener('webglcontextlost', onContextLost);
  }, [canvas, onContextLost]);

  const isMoving = useRef(false);
  useFrame((_, sinceLastFrame) => {
    // The last frame before a motion may be minutes old.
    const seconds = isMoving.current ? sinceLastFrame : FRAME_SECONDS;
    isMoving.current = states.step(prefersReducedMotion() ? Infinity : seconds);
    if (isMoving.current) invalidate();
    onFrame();
  });

  return (
    <group matrix={matrix} matrixAutoUpdate={false}>
      <mesh geometry={parts.caps} material={parts.plastic} />
      <mesh geometry={parts.body} material={parts.metal} />
      <mesh geometry={parts.desk} material={parts.shade} />
    </group>
  );
}

const CAMERA: CanvasProps['camera'] = { manual: true, position: [0, 0, 0], rotation: [0, 0, 0] };
/** The buffer is kept for the copy of the picture that slides out of the page. */
const GL = { preserveDrawingBuffer: true, powerPreference: 'low-power' } as const;
const RESIZE = { scroll: false, offsetSize: true };

/** Three meshes, drawn when something changes. Input goes to the buttons that lie over it. */
export const Scene = memo(function Scene(props: SceneProps): ReactElement {
  return (
    <Canvas
      aria-hidden
      frameloop="demand"
      camera={CAMERA}
      gl={GL}
      resize={RESIZE}
      style={{ position: 'absolute', pointerEvents: 'none' }}
    >
      <Meshes {...props} />
    </Canvas>
  );
});
