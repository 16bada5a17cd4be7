import { defineProblems } from '../../problem';

export const danceProblems = defineProblems('tap-dances', {
  'empty-dance': 'A tap dance needs at least one action. To get rid of one, remove it.',
  'dance-in-itself': 'A tap dance cannot send itself.',
  'dance-needed':
    'This tap dance is part of a combo or another entry, where its tap cannot take its place. Change or remove that entry first.',
});
