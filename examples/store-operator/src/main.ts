import { connect } from '@crdkit/client/node'
import { createStoreOperator } from './operator.ts'

await createStoreOperator(await connect()).run()
