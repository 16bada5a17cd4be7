name: Keyboard report
description: Tell us how Keywright does with your keyboard, whether it works or not.
title: 'Keyboard: '
body:
  - type: markdown
    attributes:
      value: |
        Keywright has been tested only with simulated keyboards, so every report of a real one helps.

        Plug in the keyboard and run `keywright doctor --report` in a terminal. In a clone of the project, run `npm start -- doctor --report`.
        The command changes nothing on the keyboard. It saves a text file that holds no keys, macros or serial number.
  - type: input
    id: keyboard
    attributes:
      label: Which keyboard is it, and how is it connected?
      placeholder: Keychron V3 Max, by cable
    validations:
      required: true
  - type: textarea
    id: what-happened
    attributes:
      label: What works, and what does not?
      description: Say what you did, what you expected, and what happened. Leave out layout files, since their macros may hold passwords.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The report
      description: Drag the file here. If the command saved none, paste what it printed.
    validations:
      required: true
  - type: checkboxes
    id: consent
    attributes:
      label: Use in tests
      options:
        - label: The report may be added to Keywright's tests, which are public.
