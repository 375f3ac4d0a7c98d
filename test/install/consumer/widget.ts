// A user's program on code that the installed `crdkit` has just generated.
import { createWidgetClient, defaultWidget, validateWidget, type Widget } from './generated/example.com/v1/index.js'

const widget: Widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec: {} }
const size: number = defaultWidget(widget).spec.size
const big = validateWidget({ ...widget, spec: { size: 11 } })

console.log(
  JSON.stringify({ size, errorMessage: big.ok ? null : big.issues[0]?.message, client: typeof createWidgetClient }),
)
