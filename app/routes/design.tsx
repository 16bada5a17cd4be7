export { DesignPage as default } from '../features/definitions/DesignPage';
