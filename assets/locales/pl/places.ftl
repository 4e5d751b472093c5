# The top bar and the page of lessons.

sandbox = Piaskownica
    .tip = Twoje własne plansze do rysowania i budowania
lessons = Lekcje
    .tip = Poznaj Grę w życie, grając w nią: minuta lub dwie na lekcję.
puzzles = Łamigłówki
    .tip = Połóż kilka elementów, uruchom i zdobywaj gwiazdki
page-gallery = Galeria
    .tip = Sceny do oglądania, każda rusza po jednym kliknięciu
page-collection = Kolekcja
    .tip = Obiekty, które pojawiły się na twoich planszach
lesson-is-done = Ukończona
lesson-is-next = Zacznij tutaj
lesson-finished = Lekcja ukończona!
guess-extinct = Wymrze
guess-still = Znieruchomieje
guess-oscillator = Będzie się powtarzać
guess-settled = Coś odleci
guess-right = Dobry strzał!
guess-wrong = Niespodzianka!
lesson-about-rules = Dlaczego komórki rodzą się, żyją i umierają.
lesson-about-still-lifes = Kształty, które nigdy się nie zmieniają.
lesson-about-oscillators = Kształty, które wiecznie migają i pulsują.
lesson-about-spaceships = Kształty, które podróżują, choć żadna komórka się nie rusza.
lesson-about-endings = Zgadnij, co się stanie, i sprawdź.
lesson-about-guns = Maszyny, które robią szybowce, i jak je zatrzymać.
