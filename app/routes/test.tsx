export { TesterPage as default } from '../features/tester/TesterPage';
