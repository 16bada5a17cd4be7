export { DesignPage as default } from '../features/design/DesignPage';
