/*
 * The studio is worked out here rather than with three's lights: a level surface gets exactly its
 * own colour, so legends keep the theme's contrast, and a computer without a graphics card keeps up.
 * Vectors are in board coordinates. Squaring stands in for the sRGB curve.
 */
const STUDIO = /* glsl */ `
  const vec3 LAMP = vec3(-0.42, -0.22, 0.88);
  // The normals that mirror the lamp, and a strip light behind the viewer, into the camera.
  const vec3 SHEEN = vec3(-0.36, 0.2, 0.911);
  const vec3 GLINT = vec3(-0.08, 0.66, 0.747);

  float lobe(vec3 normal, vec3 peak, float tightness) {
    float near = max(0.0, 1.0 - tightness * (1.0 - dot(normal, peak)));
    return near * near;
  }

  vec3 lit(vec3 color, vec3 normal, float gloss, float light) {
    const vec3 LEVEL = vec3(0.0, 0.0, 1.0);
    float diffuse = max(0.36, 1.0 + 0.62 * (dot(normal, LAMP) - LAMP.z));
    float shine = lobe(normal, SHEEN, 2.5) - lobe(LEVEL, SHEEN, 2.5);
    shine = max(shine, -0.25 * normal.z) + 2.2 * lobe(normal, GLINT, 9.0);
    vec3 albedo = color * color;
    return sqrt(max((albedo * diffuse + gloss * shine * (0.025 + 0.2 * sqrt(albedo))) * light, 0.0));
  }
`;

/** The width of the texture that holds a colour and a lift for each cap. */
export const STATE_COLUMNS = 64;

export const CAP_SHADER = {
  vertexShader: /* glsl */ `
    uniform highp sampler2D states;
    attribute float part;
    varying vec3 facing;
    varying vec4 colorAndHeight;
    void main() {
      int index = int(part + 0.5);
      vec4 state = texelFetch(states, ivec2(index % ${STATE_COLUMNS}, index / ${STATE_COLUMNS}), 0);
      vec3 place = position + vec3(0.0, 0.0, state.a);
      facing = normalize(normal);
      colorAndHeight = vec4(state.rgb, place.z);
      gl_Position = projectionMatrix * modelViewMatrix * vec4(place, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    ${STUDIO}
    varying vec3 facing;
    uniform vec4 glow;
    varying vec4 colorAndHeight;
    void main() {
      vec3 normal = normalize(facing);
      // Little light reaches down between the caps.
      float open = max(smoothstep(-0.2, 0.42, colorAndHeight.a), smoothstep(0.6, 0.95, normal.z));
      vec3 plastic = lit(colorAndHeight.rgb, normal, 0.55, 0.12 + 0.88 * open);
      gl_FragColor = vec4(mix(plastic, glow.rgb, glow.a * (1.0 - open) * (1.0 - open)), 1.0);
    }
  `,
};

const ON_DESK = /* glsl */ `
  uniform vec4 desk;
  attribute float part;
  varying vec3 facing;
  varying vec4 spot;
  void main() {
    facing = normal;
    spot = vec4((position.xy - desk.xy) / desk.zw, position.z, part);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

export const CASE_SHADER = {
  vertexShader: ON_DESK,
  fragmentShader: /* glsl */ `
    ${STUDIO}
    uniform sampler2D shadows;
    uniform vec3 color;
    uniform vec4 glow;
    varying vec3 facing;
    varying vec4 spot;
    void main() {
      float nearCaps = texture2D(shadows, spot.xy).r;
      // Anodised metal is brightest where it mirrors the lamp, and darkens towards the desk.
      float sweep = 1.25 - 0.75 * abs(spot.x - 0.3) + 0.5 * spot.z;
      vec3 metal = lit(color, normalize(facing), 1.0, (1.0 - 0.72 * nearCaps) * sweep * spot.w);
      // Lighting fills the well, which is the darkest part, and spills a little over its edge.
      float spill = spot.w < 0.5 ? 1.0 : 0.3 * nearCaps;
      gl_FragColor = vec4(mix(metal, glow.rgb, glow.a * spill), 1.0);
    }
  `,
};

export const DESK_SHADER = {
  vertexShader: ON_DESK,
  fragmentShader: /* glsl */ `
    uniform sampler2D shadows;
    uniform vec4 glow;
    varying vec4 spot;
    void main() {
      vec4 painted = texture2D(shadows, spot.xy);
      vec4 shadow = vec4(0.03, 0.015, 0.02, 0.72 * painted.g);
      gl_FragColor = mix(shadow, vec4(glow.rgb, 0.85 * painted.b), glow.a);
    }
  `,
};
