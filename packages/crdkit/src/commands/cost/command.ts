import { type Command, Option } from 'commander'
import { addInputOptions, addVersionOption, createCommand, createLazyAction } from '../declare.ts'

export function createCostCommand(): Command {
  const subcommand = createCommand('cost', {
    summary: "list each CEL rule's share of the server's cost budget",
    description:
      'Estimates the worst case of each CEL rule as kube-apiserver does before it accepts a CRD. A CRD that is over budget exits with 1, and gets the bounds that would keep it within budget.',
    examples: [
      ['See which rules are near their budget', 'crdkit cost crds/'],
      ['Estimate for an older cluster, whose estimate differs', 'crdkit cost crd.yaml --kubernetes-version 1.31'],
    ],
  })
    .argument('<inputs...>', 'where the CRDs are')
    .addOption(new Option('--format <format>', 'how to print the estimates').choices(['text', 'json']).default('text'))
  return addInputOptions(addVersionOption(subcommand)).action(createLazyAction(() => import('./run.ts')))
}
