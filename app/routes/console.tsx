export { ConsolePage as default } from '../features/console/ConsolePage';
