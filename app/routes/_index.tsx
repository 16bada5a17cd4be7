export { ConfigurePage as default } from '../shell/configure/ConfigurePage';
