export { BootPage as default } from '../features/firmware/BootPage';
