export type PolicyModule = typeof import('./policies/index.ts')

/** Loads the code for policies and match conditions. Only a caller with objects of `ADMISSION_GROUP` needs it, and CEL. */
export function loadPolicyModule(): Promise<PolicyModule> {
  return import('./policies/index.ts')
}
