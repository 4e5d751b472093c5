# What a file states that was not used.

more-in-text = { $count ->
    [one] There is { $count } more pattern in it. Only one was opened.
   *[other] There are { $count } more patterns in it. Only one was opened.
}
choose-with-pattern-flag = Add --pattern 1, --pattern 2 and so on to choose one.
pattern-flag-in-archive = --pattern can't choose within a zip archive. Unpack it first.
no-such-pattern-number = it has no pattern of that number. The last is number { $count }.
text-pattern-skipped = Pattern { $number } could not be read, so another was opened: { $cause }
stated-rule-ignored = The file also names the rule "{ $text }", which was not used. Change the rule if that one was meant.
stated-cells-ignored = Some cells stand outside the pattern, and were left out: "{ $text }".
rows-run-together = The pattern has fewer and longer rows than its header says. Some "$" signs may have been lost in copying.
rows-missing = The pattern ends at row { $found }, but its header says { $stated }. Either the last rows are empty, or some were lost in copying.
cells-omitted = There is a "..." among the cells. If it stands for cells that were left out, this is only a part of the pattern.
include-ignored = The file asks for a part that could not be added: "{ $text }".
viewer-script-not-run = The file has a LifeViewer script that adds or changes cells. It was not run.
diversities-ignored = The file has MCell effects that add or remove cells as it runs. They were left out.
frames-ignored = The file holds a recording, and its first frame was opened. Other frames in it: { $count }.
