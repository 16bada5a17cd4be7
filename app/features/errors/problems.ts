import { defineProblems } from '../../../protocol/problem';

export const errorProblems = defineProblems('errors', {
  'reporting-failed': 'Errors are not being reported: {{detail}}',
});
