export { ConfigurePage as default } from '../features/configure/ConfigurePage';
