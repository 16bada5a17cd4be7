import GlobalStyles from '@mui/material/GlobalStyles';
import { createTheme, ThemeProvider } from '@mui/material/styles';
import type { ReactNode } from 'react';

declare module '@mui/material/styles' {
  interface CssThemeVariables {
    enabled: true;
  }
}

/** The accent is lightened or darkened where it is text, to keep a contrast of 4.5:1. */
const PALETTES = {
  dark: {
    // `dark` is a hovered button; the computed one is too dark for its text.
    primary: { main: '#d6a0a0', dark: '#c48b8b', contrastText: '#160d0d' },
    background: { default: '#161415', paper: '#1f1c1e' },
    text: { primary: '#f1eae7', secondary: '#b3a9a6' },
    divider: '#373234',
  },
  light: {
    primary: { main: '#884848', contrastText: '#ffffff' },
    background: { default: '#efe9e5', paper: '#fffdfc' },
    text: { primary: '#272021', secondary: '#655b5a' },
    divider: '#ddd3ce',
  },
};

/** Screen readers find their way by landmarks, so tooltips stay inside one. */
const IN_MAIN = {
  container: (): Element | null => document.querySelector('main'),
  popperOptions: { strategy: 'fixed' },
} as const;

/** The styles hold both modes, and `data-theme` on the page's root chooses between them. */
const THEME = createTheme({
  cssVariables: { colorSchemeSelector: '[data-theme="%s"]' },
  defaultColorScheme: 'dark',
  colorSchemes: { dark: { palette: PALETTES.dark }, light: { palette: PALETTES.light } },
  shape: { borderRadius: 8 },
  typography: {
    fontFamily: 'inherit',
    fontSize: 13,
    button: { textTransform: 'none', fontWeight: 600 },
  },
  components: {
    MuiButtonBase: { defaultProps: { disableRipple: true } },
    MuiButton: { defaultProps: { disableElevation: true } },
    MuiTextField: { defaultProps: { size: 'small' } },
    MuiTooltip: { defaultProps: { disableInteractive: true, slotProps: { popper: IN_MAIN } } },
    MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
    MuiMenu: { styleOverrides: { paper: { border: '1px solid var(--line)' } } },
    MuiAlert: {
      styleOverrides: {
        root: {
          alignItems: 'center',
          overflowWrap: 'anywhere',
          // On a phone the buttons go below the text.
          '@media (width < 560px)': {
            flexWrap: 'wrap',
            '& .MuiAlert-message': { flex: '1 1 220px' },
          },
        },
        action: { flex: 'none', paddingTop: 0 },
      },
    },
    MuiDialog: {
      styleOverrides: {
        paper: {
          minWidth: 'min(460px, 90vw)',
          borderRadius: 14,
          border: '1px solid var(--line)',
          // A small window has no room for a wide margin.
          '@media (width < 700px), (height < 560px)': { margin: 8, maxHeight: 'calc(100% - 16px)' },
        },
        paperWidthSm: { maxWidth: 550 },
      },
    },
    MuiDialogTitle: { styleOverrides: { root: { fontSize: 17, fontWeight: 600 } } },
    MuiDialogActions: {
      styleOverrides: { root: { flexWrap: 'wrap', rowGap: 8, padding: '8px 24px 20px' } },
    },
  },
});

/** The provider would work these out again at each render. */
const VARIABLES = <GlobalStyles styles={THEME.generateStyleSheets()} />;

export function Theme({ children }: { children: ReactNode }): ReactNode {
  // The mode is one of our own settings, so MUI neither stores it nor marks the page with it.
  return (
    <ThemeProvider
      theme={THEME}
      storageManager={null}
      colorSchemeNode={null}
      defaultMode="dark"
      noSsr
      disableStyleSheetGeneration
    >
      {children}
      {VARIABLES}
    </ThemeProvider>
  );
}
