import type { RuleEngine } from '@crdkit/runtime/internal'
import { ALL_LIBRARIES } from '../libraries/all.ts'
import { ruleEngine } from './engine.ts'

/** An engine with every library, for kinds that are made at run time. */
export const fullRuleEngine: RuleEngine = ruleEngine(ALL_LIBRARIES)
