# Why a run under a rule with more states or a wider reach may stop.

halt-board = Stopped at generation { $generation }: a Larger than Life rule needs the endless plane, walls or a plain torus, with sides of at least twice its range.
