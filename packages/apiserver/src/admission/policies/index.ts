import type { AdmissionPlugin } from '../plugin.ts'
import { mutatingPolicyPlugin } from './mutating.ts'
import { validatingPolicyPlugin } from './validating.ts'

export { validateExpressions } from './validate-expressions.ts'
export { matchesWebhookConditions } from './webhook-conditions.ts'

/** They run after `DEFAULT_PLUGINS`, and before webhooks. */
export const POLICY_PLUGINS: readonly AdmissionPlugin[] = [mutatingPolicyPlugin, validatingPolicyPlugin]
