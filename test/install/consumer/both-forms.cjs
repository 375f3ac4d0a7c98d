// A user's program that holds both forms of our packages, and passes what one makes to the other.
const NAMES = ['@crdkit/runtime', '@crdkit/client', 'widgets']

async function mix(maker, user) {
  const widget = (spec) => ({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec })
  const notFound = { kind: 'Status', reason: 'NotFound', code: 404, message: 'no such widget' }
  const transport = maker.fetchTransport({
    server: 'http://127.0.0.1:8001',
    fetch: async () => Response.json(notFound, { status: 404 }),
  })
  const client = user.createClient(maker.WidgetKind, maker.createConnection(transport), { namespace: 'default' })
  const error = await client.get('a').catch((thrown) => thrown)
  return {
    errorMessage: user.admit(maker.WidgetKind, widget({ size: 11 })).issues[0].message,
    pattern: user.admit(maker.WidgetKind, widget({ colour: 'RED' })).issues[0].field,
    isApiError: error instanceof maker.ApiError && error instanceof user.ApiError,
    quantity: user.Quantity.format(maker.Quantity.parse('1.5Gi')),
  }
}

async function main() {
  const required = Object.assign({}, ...NAMES.map((name) => require(name)))
  const imported = Object.assign({}, ...(await Promise.all(NAMES.map((name) => import(name)))))
  console.log(JSON.stringify([await mix(required, imported), await mix(imported, required)]))
}

main()
