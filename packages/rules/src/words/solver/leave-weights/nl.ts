/** Points for each of `leaveTerms`. Written by scripts/fit-leaves.ts. */
export const nl = `
`;
