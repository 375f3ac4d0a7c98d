interface MapConstructor {
  /** The standard library's signature does not express that every group has at least one item. */
  groupBy<Key, Item>(items: Iterable<Item>, getKey: (item: Item, index: number) => Key): Map<Key, [Item, ...Item[]]>
}
