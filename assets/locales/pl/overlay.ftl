draw-state = Rysuj: { $state }
control-state = Wybierz stan do rysowania, jeśli reguła ma ich kilka
help-conway = Zasady Conwaya
help-other-rules = Te cztery obrazki to gra w życie Conwaya. Przy innej regule włącz „Czemu” ({ $keyLens }) i wskaż komórkę.
lens-counting = Liczenie sąsiadów…
lens-too-costly = Za dużo sąsiadów, by oznaczyć każdą zmianę. Wskaż komórkę, aby poznać jej los.
status-other-states = Pozostałe stany
status-with-history = { $rule } z historią
