export default {
  tooLarge:
    'Even one run of this comparison would take too long. Choose a smaller size, or fewer generators and solvers.',
  tooManyRuns:
    'This comparison would take too long. Give --runs {{most}} or less, or choose a smaller size, or fewer generators and solvers.',
} as const;
