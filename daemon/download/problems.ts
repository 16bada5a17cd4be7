import { defineProblems } from '../../protocol/problem';

export const downloadProblems = defineProblems('download', {
  'download-unreachable': '{{url}} could not be reached ({{detail}}). Check the connection.',
  'download-proxy-failed':
    '{{url}} could not be reached through the proxy {{proxy}} ({{detail}}). Check {{variable}} and NO_PROXY.',
  'download-bad-proxy': '{{variable}} is not the address of an HTTP or HTTPS proxy.',
  'download-timeout': '{{url}} sent nothing for {{seconds}} seconds. Try again.',
  'download-too-slow': '{{url}} had not arrived after {{minutes}} minutes. Try again.',
  'download-status': '{{url}} answered with HTTP {{status}}.',
  'download-busy':
    '{{url}} answered with HTTP {{status}}, and asks for a pause. Try again in {{seconds}} seconds.',
  'download-too-large': '{{url}} is over the limit of {{limitMb}} MB.',
  'download-not-https': '{{url}} is not an HTTPS address.',
  'download-redirects': '{{url}} redirects too often.',
});
