# The window that previews an export.

export-of-view = To cały widok. Zaznacz część planszy, aby wyeksportować tylko ją.
export-of-selection = To zaznaczenie.
export-length = Długość
export-one-loop = Jeden okres
    .tip = Zapętla się bez skoku, jeśli wzór się powtarza. Inaczej 100 pokoleń
export-generations = Pokolenia:
export-speed = Tempo, pok./s
export-automatic = Auto
export-size = Rozmiar
export-small = Mały
export-medium = Średni
export-large = Duży
export-save = Zapisz…
export-pixels = { $width } × { $height } px
export-seconds = { $pixels }, { $seconds } s
export-seamless = { $pixels }, { $seconds } s, pętla bez skoku
