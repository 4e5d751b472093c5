# Model-translated.

halt-board = 已停在第 { $generation } 代：Larger than Life 规则需要无限平面、围墙或普通环面，且边长至少为其范围的两倍。
