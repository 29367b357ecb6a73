extends: guard
name: Sentry
skills: {grit: 60}
learned: [parry]
