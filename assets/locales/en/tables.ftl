## Finding a rule table

table-missing = Glidery doesn't have the rule { $rule }. Put { $file } beside the pattern, or in { $folder }.
table-missing-no-folder = Glidery doesn't have the rule { $rule }. Put { $file } beside the pattern's file.
table-only-in-golly = The rule { $rule } is built into Golly and has no rule table, so Glidery can't run it.

## Reading a rule table

table-too-complex = the table is too large once its variables and symmetries are written out.
table-fills-empty-space = it makes empty space come alive, which a rule table may not do.
table-no-header = it must start with @RULE and the rule's name.
table-bad-name = "{ $name }" can't be the name of a rule. Use letters, digits, hyphens and underscores.
table-no-behaviour = it has no @TABLE or @TREE section.
table-missing-setting = { $setting } must be given first.
table-late-setting = { $setting } can't change after the first variable or transition.
table-bad-setting = { $setting } can't be "{ $text }". It can be: { $allowed }.
table-bad-variable = a variable needs a name and at least one state.
table-unknown-word = "{ $text }" is neither a state nor a variable that is defined above.
table-state-out-of-range = there is no state { $text }. The highest is { $highest }.
table-entry-count = it has { $found ->
    [one] { $found } entry
   *[other] { $found } entries
}, where { $wanted } are needed.
table-unbound-result = the result "{ $text }" is a variable that none of the cells uses, so it has no single value.
table-bad-node = "{ $text }" is not a node of this tree.
table-bad-child = node { $node } is not an earlier node of the level below.
table-node-count = num_nodes is { $wanted }, but the tree has { $found }.
table-no-root = the last node is not of the tree's top level.

## The states of the built-in tables

table-state-empty = Empty
table-state-electron-head = Electron head
table-state-electron-tail = Electron tail
table-state-copper = Copper
table-state-painted = Painted
table-state-ant-north = Ant facing north
table-state-ant-east = Ant facing east
table-state-ant-south = Ant facing south
table-state-ant-west = Ant facing west
table-state-painted-ant-north = Ant on paint, facing north
table-state-painted-ant-east = Ant on paint, facing east
table-state-painted-ant-south = Ant on paint, facing south
table-state-painted-ant-west = Ant on paint, facing west
table-state-red = Red
table-state-blue = Blue
