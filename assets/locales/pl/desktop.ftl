## When there can be no window

no-graphics = Nie udało się użyć żadnej karty graficznej. Glidery wymaga obsługi Vulkan, DirectX 12, Metal lub OpenGL 3.3. Zainstaluj lub zaktualizuj sterownik grafiki; w Linuksie znajdziesz go w pakiecie Mesa. Podpolecenia działają bez niego: zobacz glidery --help.
no-display = Nie ma ekranu, na którym można otworzyć okno. Uruchom Glidery z pulpitu, pod Waylandem lub X11. Podpolecenia działają bez niego: zobacz glidery --help.
window-failed = Nie udało się otworzyć okna. System zgłosił: { $detail }
library-missing = Nie można otworzyć okna bez biblioteki { $name }. Zainstaluj pakiet, który ją zawiera, i uruchom Glidery ponownie.
graphics-failed = Karta graficzna nie zdołała narysować okna. Zaktualizuj sterownik grafiki i spróbuj ponownie. Treść błędu: { $detail }
graphics-lost = Karta graficzna lub ekran przestały działać, więc gra musiała się zamknąć. Uruchom ją ponownie, aby grać dalej. Jeśli to się powtarza, zaktualizuj sterownik grafiki.

## File dialogs

no-file-dialog = Systemowe okno wyboru plików się nie otworzyło, więc masz tu wbudowane. W Linuksie zainstaluj zenity lub portal pulpitu, aby mieć to zwykłe.
browser-name-taken = Plik o tej nazwie już istnieje. Zastąp go albo wpisz inną nazwę.
file-kind-readable = Układy, archiwa i reguły
file-kind-patterns = Układy
file-kind-png = Obrazy PNG
file-kind-gif = Animacje GIF
file-kind-all = Wszystkie pliki
