export { ErrorsPage as default } from '../features/errors/ErrorsPage';
