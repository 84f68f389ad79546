### Every message in Turkish. No suffix follows an argument, since it would have to rhyme with it.
### People are addressed as "siz". A stamp is "taş", a cover "pul", and a card’s row "sıra".

language-name = Türkçe

## When the app cannot start

needs-javascript = Bingo Hall için JavaScript gerekiyor. Bu site için JavaScript’i açıp sayfayı yenileyin.
too-old = Bu tarayıcı Bingo Hall için çok eski. En az Safari 16 (iOS 16), Chrome 108 ya da Firefox 121 gerekiyor. Tarayıcıyı güncelleyin ya da başka bir cihaz kullanın.
no-wasm = Bingo Hall için WebAssembly gerekiyor, ancak bu tarayıcıda yok ya da kapalı. WebAssembly’yi açın ya da başka bir tarayıcı deneyin.
load-failed = Bingo Hall yüklenemedi. Bağlantıyı kontrol edip yeniden deneyin; sorun sürerse tarayıcıyı güncelleyin. Kayıtlı oyunlarınız yerinde duruyor.
page-not-loaded = Bu sayfa yüklenemedi
page-not-loaded-hint = Bağlantıyı kontrol edip yeniden deneyin. Kayıtlı oyunlarınız yerinde duruyor.
try-again = Yeniden dene

## After a crash

crash-heading = Bingo Hall durdu
crash-explanation = Uygulamada bir sorun çıktı. Kayıtlı oyunlarınız duruyor: ne olur ne olmaz indirin, sonra devam etmek için sayfayı yenileyin.
download = İndir
reload = Yenile

## Input that cannot be read

no-call = En az bir sayı yazın.
wrong-letter = { $number }, { $typed } değil { $letter } sütunundadır.
out-of-range = { $typed } diye bir sayı yok: sayılar 1 ile { $highest } arasındadır.
unknown-letter = “{ $typed }” geçerli değil: harfler B, I, N, G ve O’dur.
no-letters = “{ $typed }” geçerli değil: bu oyunda sayıların harfi yoktur.
unreadable-call = “{ $typed }” bir sayı değil. Sayıları aralarında boşluk bırakarak yazın.
no-card-number = Önce bir kart numarası yazın.
bad-card-number = “{ $typed }” bir kart numarası değil: 1 ile { $highest } arasında bir tam sayı yazın.
no-card-list = Numara ya da aralık yazın, örneğin 1-40, 45.
backwards = { $first }-{ $last } aralığı ters. İki numarayı da tam yazın, küçük olan önce gelsin.
unknown-command-help = Bilinmeyen komut: “{ $typed }”. Liste için help yazın.
unknown-command = Bilinmeyen komut: “{ $typed }”.
usage = Şöyle yazın: { $usage }
row-without-name = Ad eksik.
number-as-name = “{ $name }” bir ada benzemiyor. Sütunların sırasını kontrol edin.
too-many-cells = Başlıktan fazla hücresi var. Virgül içeren metni tırnak içine alın.
total-row = Bu bir kişi değil, toplam satırı gibi; atlandı.
grouped-digits = “{ $cell }” tek kart da olabilir, birkaç kart da. Numarayı ayraçsız yazın; birkaç kart varsa her birinin önüne # koyun.
file-too-large = 2 MB sınırından büyük. Daha küçük dosyalara bölün.
not-text = Düz metin değil. Listeyi ya da komutları UTF-8 ile .txt veya .csv dosyası olarak kaydedin ya da buraya yapıştırın.
is-json = Bu, programlar için yazılmış bir JSON dosyası. Bir metin düzenleyicide açın ve yalnızca kelimeleri ya da adları, her satıra bir tane olacak şekilde buraya yapıştırın.
is-playlist = Bu bir .m3u çalma listesi. Şarkı adlarını müzik çalarınızdan kopyalayın ve her satıra bir tane olacak şekilde buraya yapıştırın.
is-document = Bu bir Word dosyası ya da benzeri. Dosyayı açın, listeyi seçip kopyalayın ve buraya yapıştırın.
is-pdf = Bu bir PDF. Dosyayı açın, listeyi seçip kopyalayın ve buraya yapıştırın.
not-unicode = Dosya Unicode değil ve bir yüklemenin ortasında kodlaması sorulamaz. UTF-8 olarak kaydedin ya da tek başına yükleyin.
too-many-rows = { NUMBER($most) } satırdan uzun, oysa bir listede en çok { $items } öğe olabilir. Yalnızca gereken kısmı alın.
too-many-columns = { $most } sütundan fazlası var. Yalnızca gerekenleri alın.
too-many-guests = Çok fazla konuk var: sınır { NUMBER($most) } kişi. Listeyi iki salona bölün.
one-file-only = Bir liste tek dosyadan gelir. Yalnızca birini seçin.
link-cut-short = Bu bağlantı yolda kesilmiş, listesinin bir kısmı eksik. Bağlantının tamamını yeniden isteyin; mesajlaşma uygulaması kesiyorsa e-postayla.
is-saved-game = Bu kayıtlı bir oyun. Oyunlarım’dan içe aktarın.
empty-file = Dosya boş.
mixed-file = Ad listesine benziyor ama { $line }. satır bir komut. İkisini ayrı dosyalarda tutun.
unclosed-quote = { $line }. satırdaki tırnak kapanmıyor.
file-refused = { $file } yüklenmedi, hiçbir şey değişmedi. { $cause }
save-too-large = 128 MB sınırından büyük.
not-a-save = Bozuk ya da bir Bingo Hall kaydı değil.
newer-save = Bingo Hall’un daha yeni bir sürümünden geliyor (biçim { $version }). Güncellemek için internete bağlanıp sayfayı yenileyin.
damaged-save = { $count }. karakterden sonrası bozuk.
save-against-rules = İçinde oyunun izin vermediği bir şey var. { $cause }
bad-link-value = Bu bağlantı hatalı: “{ $name }” değeri “{ $value }” olamaz.
link-too-many-cards = Bu bağlantı çok fazla kart istiyor: bir seferde en çok { $most }.
damaged-part = Bozuk: “{ $name }” bölümü okunamıyor.

## Answers to a move

and-uncalled = { $text } İşaretli ama çıkmadı: { $calls }.
impossible = Bu oyunda bu yapılamaz.
nothing-to-undo = Geri alınacak bir şey yok.
nothing-to-redo = Yinelenecek bir şey yok.
game-over = Bu oyun bitti, bu yüzden uygulanmadı.
bag-empty = Bütün sayılar çekildi.
not-called = { $call } henüz çıkmadı.
no-bingo = Henüz bingo değil: { $count } sayı eksik.
and-unmarked = { $text } Bir daha bakın: çıkan bir sayıyı atlamışsınız.
empty-name = Önce bir ad yazın.
name-taken = “{ $name }” adı zaten kullanılıyor. Bir soyadı ya da sayı ekleyin.
no-such-person = “{ $name }” adında kimse yok.
which-person = Buna uyanlar: { $names }. Hangisi? Adı aynen yazın.
card-held = Kart { $card } ikinci kez verilemez: sahibi { $holder }.
card-in-play = Kart { $card } zaten oyunda.
face-held = Kart { $card } ile kart { $twin } aynı sayıları taşıyor; o kartın sahibi { $holder }.
face-in-play = Kart { $card } ile oyundaki kart { $twin } aynı sayıları taşıyor.
card-not-in-hall = Kart { $card } oyunda değil.
none-of-those-cards = Bu numaraların hiçbiri oyunda değil; hiçbir şey değişmedi.
no-free-run = Art arda bu kadar farklı kart bulunamadı. Daha az koçan hazırlayın.
book-games = Koçanda oynanan oyunun da sayfası olmalı. Oyun sayısını artırın.
hall-not-empty = Kart, çekilmiş sayı ya da sonuç varken oyun türü değişemez. Kartları kaldırın ya da ana sayfadan yeni bir oyun başlatın.
empty-pattern = Desende sayılı en az bir kare olmalı.
prize-has-winners = Bu oyunda o ödülün kazananı var. Önce Yeni oyun’a basın.
game-already-played = O oyun zaten oynandı.
no-next-game = Programda sıradaki oyun yok. Bir oyun ekleyin ya da Yeni oyun’u kullanın.
already-ended = Bu oyun zaten bitirildi.
claim-does-not-stand = Bu kart kazanmadı, bu yüzden kabul edilemez.
already-won = Bu kart bu ödülü zaten kazandı.
no-claim-waits = Bekleyen bingo yok.
guest-sits-out = Bu misafir yanlış bingo yüzünden bekliyor.
other-games-page = Bu, { $game }. oyunun sayfası.
no-tie = Bu ödülde beraberlik yok.
too-few-players = Tombala en az iki kişiyle oynanır.
card-taken = Bu kartı { $holder } aldı. Başka bir kart seçin.
ties-open = Tombala yapıldı. Diğerlerini bekleyin ya da seti bitirin.
already-taken = Bu ödül zaten alındı. { $text }
first-cinko-gone = Birinci çinkoyu { $winners } yaptı.
second-cinko-gone = İkinci çinkoyu { $winners } yaptı.
tombala-gone = Tombalayı { $winners } yaptı.
second-needs-numbers = İkincisi için on sayı gerekir.
second-needs-rows = İkincisi için iki tam sıra gerekir.
claim-short-of-rows =
    { $rows ->
        [1] Henüz olmadı, { $player }: bir sırayı doldurmak için { $count } sayı eksik.
       *[other] Henüz olmadı, { $player }: iki sırayı doldurmak için { $count } sayı eksik.
    }
prize-lost = { $prize } artık şu oyuncuda değil: { $names }.
claim-short = Henüz olmadı, { $player }: { $count } sayı eksik.
most-people = Bir salonda en çok { NUMBER($most) } kişi olabilir.
most-cards = Bir salonda en çok { NUMBER($most) } kart olabilir.
most-characters = Ad, başlık ya da etiket en çok { NUMBER($most) } karakter olabilir.
most-rounds = Bir salonda en çok { NUMBER($most) } oyun oynanır. Sonuçlar’daki “Aynı programla yeni gece”yi kullanın.
most-games = Bir programda en çok { NUMBER($most) } oyun olabilir.
most-prizes = Bir oyunda en çok { NUMBER($most) } ödül olabilir.
most-patterns = Bir salonda en çok { NUMBER($most) } özel desen saklanır.
most-shapes = Bir desende en çok { NUMBER($most) } şekil olabilir.
most-rivals = En çok { NUMBER($most) } bilgisayar oyuncusu yarışabilir.
most-at-small-table = Masada en çok { $most } oyuncu oturur. Büyük masaya daha çok kişi sığar.
most-at-big-table = Büyük masaya da en çok { NUMBER($most) } kişi oturur.
did-you-mean = { $text } Şunu mu demek istediniz: { $meant }?
repeated = { $call } zaten çıktı.
not-applied = Oyun bittiği için uygulanmadı: { $calls }.
marked = { $call } işaretlendi.
added = { $name } eklendi.
renamed = { $before } artık { $name }.
removed = { $name } ve { $count } kartı çıkarıldı.
holds = { $card } numaralı kartın sahibi artık { $name }.
dealt = { $count } kart dağıtıldı.
cards-removed = { $count } kart oyundan çıkarıldı.
in-play = { NUMBER($count) } kart artık oyunda. Numaraları: { $cards }.
bingo-for = Bingo! { $winner }
tie-drawn = Kurada çıkan: { $winner }.
credited = Ödül kartla birlikte el değiştirdi: { $winner }.
lot-is-off = Kurada çıkan kart artık kazanmadığı için beraberlik yeniden açıldı.
call-removed = { $call } çekilenlerden silindi.
call-replaced = { $wrong } yerine { $right } yazıldı.
withdrawn = Artık kazanan değil: { $winner }.
no-longer-stands = Kabul edilen bir bingo artık geçerli değil: { $winner }.
beaten = Daha önce kazanan olduğu için bu bingo geçersiz: { $winner }.
more-losses = … ve { $count } kart daha artık kazanan değil.
more-warnings = … ve { $count } tane daha.
marks-cleared = Yeni oyun: bütün kartlar temizlendi.
game-begun = { $game }. oyun başlıyor.
game-ended = Oyun bitti. Artık herkes çekilişi doğrulayabilir.
done = Tamam.
skipped = Başka bir kartın aynısı olan { $count } kart atlandı: { $cards }.
verdict-win = Kazandı!
verdict-late = Geç kalındı: kart { $call }. topta tamamlanmıştı.
verdict-just-late = Geç kalındı: kart daha önce tamamlanmıştı.
verdict-beaten = Geç kalındı: bu ödül { $call }. topta kazanıldı.
overtakes = Bu kart daha önce tamamlandı. Kabul ederseniz ödül { $call }. topta kazanandan alınır.
verdict-short = Henüz değil: { $count } sayı eksik.
verdict-not-yet = Henüz değil.
verdict-lacks = Henüz değil. Eksik: { $calls }.
verdict-wrong-shape = Bunların hepsi çıktı ama deseni oluşturmuyor. Kazandıran bütün sayıları okutun.
most-ranges = Bir listede en çok { NUMBER($most) } numara ya da aralık olabilir.
programme-cleared = Program ve özel desenleriniz silindi. Geri al ile geri gelir.
most-books = Bir salonda en çok { NUMBER($most) } koçan olabilir.
most-printings = Bir gece için en çok { $most } kez koçan hazırlanabilir.
most-extras = Bir programda en çok { $most } ara ve çekiliş olabilir.
most-entrants = Bir çekilişe en çok { NUMBER($most) } katılım olabilir.
most-raffle-winners = Bir çekilişin en çok { $most } kazananı olabilir.
most-claims = Bir telefon bir oyunda en çok { $most } kez bingo diyebilir.
most-minutes = Bu en çok { $most } dakika sürebilir.
most-in-message = Bir mesaj en çok { $most } karakter olabilir.
too-many-books = Bir salonda en çok { NUMBER($most) } kart olabilir; böyle { $count } koçana yer var. Daha az koçan ya da daha az kart seçin.
no-books = Henüz koçan yok.
no-pages-lacking = Koçanlarda kalan her oyunun sayfası var.
not-printed = Bu numaralarda koçan ya da adsız kart yok: { $numbers }
already-handed-out = Bu zaten dağıtıldı.
no-such-item = Programda böyle bir madde yok. “display programme” hepsini listeler.
item-has-begun = Başlamış ya da bitmiş olan, programdaki yerinde kalır.
game-is-under-way = Geri sayım yalnızca oyunların arasında olabilir.
interval-is-on = Şu an ara verildi. Önce sonraki oyuna geçin ya da “go on” yazın.
raffle-is-on = Şu an çekiliş var. Önce sonraki oyuna geçin ya da “go on” yazın.
night-is-over = Gece bitti. Bir oyun daha için Yeni oyun’a basın.
no-raffle-now = Şu an çekiliş yok. Programa bir çekiliş ekleyip ona geçin.
no-entrants = Bu çekilişte kimse yok. Hazırlık bölümünde neyin arasından çekileceğini seçin.
all-have-won = Bu çekilişteki herkes zaten kazandı.
not-a-raffle-winner = Bu, çekilişin kazananlarından biri değil.
needs-passed-balls = Bunun için bu oyunda atlanan toplar gerekiyor. Yeni bir oyun olarak oynayın.
interval-begun = Ara başlıyor.
raffle-begun = Sırada çekiliş var.
night-closed = Gece sona erdi.
books-made = Hazırlandı: { $books }
pages-made = Koçanlarda artık şunların sayfası var: { $games }. Bunları yazdırıp dağıtın.
pages-lacking = Koçanlarda şunların sayfası yok: { $games }.
pages-outdated = Daha önce yazdırılan koçanlarda eski oyunlar görünür. Oyun numaralarıyla yine geçerlidirler; isterseniz yeniden yazdırın.
pages-differ = Koçanlar basıldıysa şunların sayfalarında eski desen ya da ödül yazıyor: { $games }. Salona duyurun ya da yeniden yazdırın.
handed-out = Dağıtılan: { NUMBER($count) } / { NUMBER($all) }
nothing-handed-out = Kapıda hiçbir şey işaretli değil; bu yüzden oyunda basılı kart yok. Dağıttıklarınızı işaretleyin.
entries-closed = Çekilişte { NUMBER($count) } katılım var.
raffle-won = Çekilişi kazanan: { $winner }.
struck-out = { $winner } burada değil; listeden silindi.
from-the-next-game = Bu, sonraki oyundan başlayarak geçerli.

## Names of things

bingo = Bingo
tombala = Tombala
hall = Salon
layout-name = { $count } top
and-last = { $others } ve { $last }
cards-cut = { $cards } … (toplam { $count })
row-name = { $row }. sıra
letter-column = { $letter } sütunu
column-name = { $column }. sütun
diagonal-from-left = sol üstten inen çapraz
diagonal-from-right = sağ üstten inen çapraz
corners-name = dört köşe
first-cinko = Birinci çinko
second-cinko = İkinci çinko
card-name = Kart { $card }
holder-and-card = { $holder }, kart { $card }
complete = Tamamlandı
needs = Eksik: { $calls }
needs-more = { $count } sayı eksik
percent-tiny = %0,1’den az
percent-huge = %99’dan çok
so-many-cards = { $count } kart
so-many-people = { $count } kişi · { $cards }

## The console, and what Undo takes back

at-file-line = { $file }, satır { $line }: { $cause }
at-line = Satır { $line }: { $cause }
left-out = … ve { $count } yanıt daha gösterilmedi. Bingoların hepsi gösterildi.
more-people = … ve { $count } kişi daha. Hazırlık bölümünde, Konuklar altında arayın.
unnamed-cards = Oyundaki basılı kartlar: { $cards }
nobody-yet = Henüz kimse yok.
no-results = Henüz sonuç yok. Kazananlar gece ilerledikçe burada görünür.
undone-step = Geri alındı: { $step }.
redone-step = Yinelendi: { $step }.
step-other = son değişiklik
step-call = { $calls } çekilmesi
step-mark = { $call } sayısına dokunma
step-claim = bingo denmesi
step-mode = mod değişikliği
step-table = masadaki bir değişiklik
step-set = setin başlaması
step-set-end = setin bitmesi
step-correction = { $call } düzeltmesi
step-hidden-correction = bir düzeltme
step-prize = { $prize } ({ $player })
step-join = { $name } eklenmesi
step-name = { $name } adı
step-leave = { $name } silinmesi
step-give = { $cards } verilmesi ({ $name })
step-batch = { $cards } oyuna katılması
step-take = { $cards } oyundan çıkarılması
step-win = bir kazanç ({ $winner })
step-wins = { $count } kazanç
step-award = geç kalana ödül verilmesi
step-withdrawal = bir kazancın geri çekilmesi
step-turning-down = bir bingonun geri çevrilmesi
step-lot = kura
step-game-end = oyunun bitmesi
step-round = oyunun başlaması
step-title = başlık
step-programme = programdaki bir değişiklik
step-printing = yazdırılan koçanların işareti
step-night = gecedeki bir değişiklik
step-timer = geri sayım
step-extra-end = aranın ya da çekilişin bitişi
step-entries = çekiliş katılımının kapanması
step-raffle-winner = çekilişin bir kazananı
step-striking-out = bir kazananın silinmesi
step-closing = gecenin bitişi
one-card-named = { $card } numaralı kartın
cards-named = { $cards } numaralı kartların
pick-named-file = Sayfa { $file } dosyasını kendisi açamaz. “Dosya yükle” ile seçin ya da buraya bırakın.
pick-file = Bir komut ya da ad dosyası seçin.
left = Salondan çıkıldı.
offer-cards = { $count } kişinin henüz kartı yok. Dağıtılsın mı?
no-cards = kartı yok
lines-ran = { $count } satır çalıştı, { $failed } satır hatalı.
first-faults = Yalnızca ilk { $most } tanesi listelendi.
no-such-pattern = “{ $typed }” adında bir desen yok. Hepsini görmek için Hedef’e basın.
no-such-game = Programda bu numarada bir oyun yok.
undo-in-file = undo ve redo dosya içinde kullanılamaz.
load-without-name = Dosya içinde load komutuna dosya adı gerekir.
load-cycle = { $file } zaten yükleniyor: dosyalar birbirini döngüyle yükleyemez.
load-too-deep = load en çok { $most } kat iç içe olabilir.
file-missing = { $file } seçilmediği için atlandı.
too-many-lines = Bir yüklemede en çok { NUMBER($most) } satır çalışır; okuma burada durdu.
help-add-person = kişi ekler (“user” da olur)
help-add-card = o kartı ya da yeni bir kart verir
help-rename-person = adı değiştirir
help-remove-person = kişiyi ve kartlarını çıkarır
help-remove-card = oyundan çıkarır
help-display = kişileri ve kartları listeler
help-display-person = kişinin kartlarını listeler
help-display-card = kartı işaretleriyle gösterir
help-mark = çıkan sayıları bütün kartlarda işaretler
help-draw = top çeker
help-new-game = işaretleri temizler
help-load = komut ya da ad dosyasını çalıştırır
help-exit = kaydedip çıkar
help-undo = son adımı geri alır
help-redo = geri alınanı yineler
help-help = bu listeyi gösterir
help-title = etkinliğe ad verir
help-balls = oyun türünü seçer
help-add-cards = basılı kartları oyuna ekler
help-deal-cards = basılacak kartlar hazırlar
help-deal-books = basılacak koçanlar hazırlar
help-keep = yalnızca dağıtılanları bırakır
help-play-for = oynanan ödülü değiştirir
help-add-game = programa oyun ekler
help-add-prize = son oyuna ödül ekler
help-remove-game = oyunu programdan çıkarır
help-declare = hangi kartların otomatik kazanacağını seçer
help-check = bingoyu kontrol eder
help-accept = bingoyu kabul eder
help-unmark = yanlış sayıyı siler
help-replace = yanlış sayıyı düzeltir
help-end-game = oyunu bitirir, gizli anahtarı açıklar
help-next-game = programda ilerler
help-results = kazananları listeler
help-expect-guests = kaç konuk geleceğini söyler
help-suggest-games = kalan oyunların yerine bu süreyi çeşitli oyunlarla doldurur
help-add-interval = perde için bir mesajla ara ekler
help-add-raffle = bu kadar kazananı olan bir çekiliş ekler
help-display-programme = programın maddelerini numaralarıyla listeler
help-move-item = bir oyunu, arayı ya da çekilişi taşır
help-copy-item = birini çoğaltır
help-remove-item = birini kaldırır
help-pass-over = hiçbir ödüle yaramayan topları torbada bırakır
help-set-thanks = kapanıştaki teşekkürü belirler
help-deal-pages = koçanlarda eksik olan sayfaları ekler
help-remove-books = bütün koçanları kaldırır
help-hand-out = kapıda dağıtılan koçan ya da kartları işaretler
help-take-back = bu işaretleri kaldırır
help-set-timer = perdede geri sayım başlatır; 0 durdurur
help-go-on = programın sonraki maddesine geçer ya da geceyi bitirir
help-draw-winner = çekilişe katılımı kapatır, sonra her seferinde bir kazanan çeker
help-strike-out = orada olmayan çekiliş kazananını siler ve yenisini çeker
placeholder-name = ad
placeholder-card = kart
placeholder-cell = sayı
placeholder-file = dosya
placeholder-text = metin
placeholder-from = ilk
placeholder-to = son
placeholder-count = adet
placeholder-games = oyun
placeholder-pattern = desen
placeholder-label = ödül
placeholder-number = numara
placeholder-minutes = dakika

## Results

result-line = Oyun { $game }, { $prize }: { $winner }, { $call }. topta
result-not-won = Oyun { $game }, { $prize }: kazanan yok
played-again = { $game } ({ $times })
results-of-game = Oyun { $game }
more-results = … ve { $count } satır daha; hepsi dışa aktarılan sonuçlarda.
remark-flagged = artık geçerli değil
remark-beaten = daha önce kazanan var
remark-outdrawn = berabere kaldı, kurada kaybetti
column-game = Oyun
column-pattern = Desen
column-prize = Ödül
column-winner = Kazanan
column-card = Kart
column-call-count = Kaçıncı topta
column-note = Not
column-calls = Sırayla çıkanlar
column-book = Koçan
column-title = Başlık
column-date = Tarih
remark-struck-out = orada değildi, silindi
not-won = kazanan yok

## The voice

digits = sıfır bir iki üç dört beş altı yedi sekiz dokuz

## The top bar, and warnings about storage

settings = Ayarlar
saved = Kaydedildi
not-saved = Kaydedilmedi
menu = Menü
my-games = Oyunlarım
not-being-saved = Oyununuz kaydedilmiyor: tarayıcının depolama alanı engellenmiş ya da dolu. Oynamaya devam edebilirsiniz; oyunu saklamak için dışa aktarın.
keep-a-copy = Bu tarayıcı bir hafta açılmayan kayıtlı oyunları silebilir. Geceye daha çok varsa bir kopyasını saklayın.
export-night = Bu geceyi dışa aktar
export = Dışa aktar
some-unreadable = { $count } kayıtlı oyun okunamadı. Hiçbir şey silinmedi: Oyunlarım’a bakın.
dismiss = Gizle
language-missing = { $language } yüklenemedi. Bağlantıyı kontrol edip yeniden deneyin.
hide-message = Mesajı gizle
rescued = Bu oyunun daha yeni bir kopyası bulundu. Oyunlarım’da saklanıyor.
played-on = Bu oyunun daha yeni bir kopyası bulundu; oyun oradan sürüyor.

## The caller

calls-in-order = Sırayla çıkanlar
board = Tablo
balls-left = Makinede { $count } top var
draw = Top çek
ready = Hazır
call-count = { $count }. top
so-many-called = { $count } tane çıktı
stamp-count = { $count }. taş
shortcuts = Tuşlar
caller = Çekiliş
all-calls = Çıkanlar
undo = Geri al
redo = Yinele
next-in = { $seconds } sn kaldı
auto-call-waits = Sizi bekliyor
pause = Duraklat
auto-call = Otomatik çek
voice = Ses
say-again = Tekrar oku
draw-keys = Boşluk, Page Down, →
draw-keys-do = Çek (sunum kumandası da olur)
arrow-keys-do = Kartta ya da tabloda gezin; Enter basar
list-keys-do = Bu listeyi göster
keyboard-column = Tuş
action-column = İşlev

## Cards, dialogs and codes

free-centre = Joker kare
is-marked = işaretli
close = Kapat
playing-for = Hedef
qr-code = Karekod
bad-address = Telefon bu adresi açamaz. Adres https:// ya da http:// ile başlamalı ve localhost olmamalı.
long-address = Bu adres karekod için çok uzun: sınır { $most } bayt.
on-localhost = Bu sayfa localhost’tan geliyor; telefonlar buraya ulaşamaz, bu yüzden henüz karekod yok. Bingo Hall’un herkese açık adresini yazın.
public-address = Herkese açık adres
address-hint = Konukların telefonlarının Bingo Hall’u açabileceği adres. Boş bırakılırsa bu sayfanın adresi kullanılır.

## The seal

after-reveal = Sıra { $count }. sayıdan sonra görülebiliyordu; sonraki sayıların adil olduğu kanıtlanamaz.
no-code-on-localhost = Karekod için Ayarlar’dan herkese açık adresi girin.
check-draw = Çekilişi doğrula
check-set = { $set }. setin çekilişini doğrula
secret = Gizli anahtar
seal-short = Adil çekiliş kodu { $seal }
seal-hint = Topların sırası ilk çekişten önce belirlendi; adil çekiliş kodu bunu kanıtlar. Oyun bitince herkes Çekilişi doğrula’ya basabilir. Elle girdiğiniz sayılar bunun dışındadır.

## Settings

seconds = { $count } saniye
pace = İki sayı arasındaki süre
browser-language = Tarayıcının dili
style-plain = Sade: “B 12”
style-repeated = Tekrarlı: “B 12. B, bir, iki”
style-nicknames = Lakaplı (yalnızca İngilizce ve 90 top)
language = Dil
call-style = Sayılar nasıl okunsun
which-voice = Okuyan ses
no-voices = Bu tarayıcıda bu dil için ses görünmüyor; sayılar okunmayabilir.
letter-keys = Tek harfli klavye kısayolları
phones-and-codes = Telefonlar ve karekodlar
default-voice = Tarayıcının seçimi

## The big screen

game-and-pattern = { $game }. oyun: { $prize }
and-more = { $count } tane daha

## Bingo

any-row = Bir yatay sıra
any-column = Bir sütun
either-diagonal = Çaprazlardan biri
four-corners = Dört köşe
rules-draw = Top çek’e ya da boşluk tuşuna basın. Çıkan sayı kartınızda varsa X ile işaretlenir. Ortadaki yıldız joker karedir.
rules-win = Şunlardan birini tamamlayınca kazanırsınız ve oyun biter:
rules-demo = Deneme modunda sayıları siz seçersiniz: kartta ya da tabloda bir sayıya tıklayın veya B2 O63 I21 gibi birkaçını yazın.
rules-options = Seçenekler’den kartı kendiniz işaretleyebilir, bilgisayarla yarışabilir ya da olasılıkları görebilirsiniz.
mode = Mod
game-mode = Oyun
demo-mode = Deneme
new-game = Yeni oyun
options = Seçenekler
how-to-play = Nasıl oynanır
numbers = Sayılar
call = Ekle
line-or-corners = Bir sıra ya da dört köşe
card-number = Kart numarası
options-restart = Kartı ya da ilk iki seçeneği değiştirmek yeni bir oyun başlatır. Bu oyun Oyunlarım’da kalır.
mark-by-hand = Kartı kendim işaretleyip “Bingo!”ya basayım
rivals = Yarışacak bilgisayar oyuncusu
show-odds = Olasılıkları göster
play-card = Bu kartla oyna
this-card = Kartınızın numarası { $card }.
card-seed = Bir kart numarası hep aynı kartı verir. 75 toplu kartta bu numara, minstd_rand0 üretecinin tohumudur.
next-ball = Sıradaki top
within-balls = { $count } top içinde
odds = Bingo olasılığı
chance-by-call = Top sayısına göre
odds-hint = Çıkan sayılara göre tam olarak hesaplandı.
odds-without-rivals = Bir rakip daha önce bitirebilir.
default-name-computer = Bilgisayar { $number }
bingo-shout = Bingo!
rival-wins = { $name } bingo yaptı.
tap-to-mark = İşaretlemek için dokunun
demo-prompt = Çıkmasını istediğiniz sayıya tıklayın
draw-prompt = Başlamak için top çekin
away-on = { $shape } için { $count } eksik: { $calls }

## The race

race = Yarış
resume-race = Yarışa dön
race-rules = Çıkan sayıyı işaretleyin: hızlı olan daha çok puan alır. Bir sıra ya da dört köşe dolunca rakiplerden önce Bingo!’ya basın.
race-pace = Hız
pace-untimed = Süresiz
pace-gentle = Sakin
pace-brisk = Orta
pace-fast = Hızlı
fox = Tilki
owl = Baykuş
frog = Kurbağa
quick = Hızlı! ×{ $multiple }
paused = Duraklatıldı
wrong-daub = { $call } henüz çıkmadı.
false-shout = Henüz değil: { $count } eksik.
with-cost = { $text } −{ $points }
rival-is-complete = Bir rakip bingo demek üzere!
shouted-first = Önce { $names } bingo dedi.
best-score = Rekorunuz: { NUMBER($points) }
your-best-yet = Yeni rekor!
new-race = Yeni yarış
race-again = Yeniden yarış
todays-race = Günün yarışı
about-todays-race = Kart da toplar da herkes için aynı.
play-todays-race = Günün yarışını oyna
resume-todays-race = Günün yarışına dön
see-todays-result = Bugünkü sonuca bak
back-tomorrow = Yarın yeni bir yarış var.
first-try-counts = Günde tek hakkınız var.
race-of-day = { $date } yarışı
rival-was-first = Bir rakip önce davrandı.
race-not-finished = Yarışı bitirmediniz.
points-after-balls = { $count } topta { NUMBER($points) } puan
so-many-days = { $count } gün
days-in-a-row = { $count } gün üst üste
figure-streak = Günlük seri
figure-played = Oynanan
figure-won = Kazanılan
figure-best = Rekor
a-number = { NUMBER($count) }
race-for-practice = Alıştırma yarışı
your-result = Sonucunuz
shared-win = 🏆 Kazandım
shared-loss = 🦊 Rakipler kazandı
share-legend = Bir sohbete yapıştırın. Yeşil hızlı, sarı yavaş, kırmızı hatalı işarettir. Hiçbir topu ele vermez.
copy-text = Kopyala
days-restored = Günün yarışından { $count } gün eklendi.

## Suspense and wins

sound = Efektler
play-sounds = Ses efektleri ve telefonda titreşim
you-win = Kazandınız!
to-go = { $count } kaldı
one-to-go = Bire kaldı: { $calls }
any-one-to-go = Bire kaldı!
rival-has-it = Tamam!
rivals-title = Rakipler
so-many-points = { NUMBER($count) } puan

## The checker for sealed draws

balls-field = Oyundaki top sayısı: 75, 90 ya da 30
check = Doğrula
check-hint = Kodun eşleşmesi, sıranın ilk toptan önce belirlendiğini kanıtlar; oyunu yönetenin sıraya önceden bakmadığını kanıtlamaz. Elle girilen ya da gizli anahtar açıklandıktan sonra çekilen sayıları kapsamaz.
bad-balls = Oyunda 75, 90 ya da 30 top olur; “{ $typed }” olmaz.
bad-secret = Gizli anahtar 64 karakter olmalı: 0-9 rakamları ve a-f harfleri.
no-calls-to-check = Çıkan sayılar girilmedi. Sıranın tamamı aşağıda.
calls-follow = Çıkan { $count } sayının hepsi önceden belirlenen sıraya uyuyor.
first-calls-follow = Sayılar önceden belirlenen sıraya uyuyor, ancak bu { $all } sayının yalnızca ilk { $count } tanesi için geçerli: diğerleri gizli anahtar gösterildikten sonra çıktı.
calls-leave = Sıra { $count }. topta bozuluyor: { $expected } çıkmalıydı, { $call } çıkmış.
compare-seal = Bunu ilk toptan önce gösterilen adil çekiliş koduyla karşılaştırın:
whole-order = Sıranın tamamı
why-leave = Oyunu yönetenin elle girdiği ya da düzelttiği bir sayı da buna yol açar. Oradan sonrası güvence altında değildir.
check-intro = Oyun bitince gizli anahtarı açıklanır. Onunla herkes, topların sırasının önceden belirlendiğini doğrulayabilir.
skip-field = Atlanan toplar
entrants-field = Çekilişe katılanlar

## My games

no-games = Henüz kayıtlı oyun yok. Oynadıkça her hamle buraya kaydedilir.
import = Oyunu içe aktar
games-hint = Oyunlar yalnızca bu tarayıcıda durur. Tümünü dışa aktar, oyunlarınızı ve listelerinizi saklamak ya da başka bir cihaza almak için tek dosya yapar.
show-more = Daha fazla göster
imported = { $file } içe aktarıldı.
not-imported = { $file } yüklenmedi. { $cause }
importing = İçe aktarılıyor…
restored = { $file } içe aktarıldı: { $added } oyun eklendi, { $known } oyun zaten vardı.
backup-damaged = { $file } dosyasında { $count } bozuk satır var; bunlar içe aktarılamadı.
backup-cut-off = { $file } yarım kalmış; bazı oyunlar eksik olabilir.
export-all = Tümünü dışa aktar
search-games = Ad, oyuncu ya da tarihle ara
searching = Aranıyor…
so-many-games = { $count } oyun
select-game = Seç
select-all = Tümünü seç
delete-selected = Seçilenleri sil
delete-several = Bu { $count } oyun silinsin mi?
deleted = { $count } oyun silindi.
open-elsewhere = { $count } oyun başka bir sekmede açık olduğu için silinmedi. Önce o sekmeyi kapatın.
partial-library = Tarayıcının veritabanı yanıt vermiyor; eski oyunlar bu listede ve dışa aktarılan dosyada eksik olabilir. Sayfayı yenileyip yeniden deneyin.
delete-failed = Tarayıcının veritabanı silmeyi reddetti; oyun geri gelebilir. Sayfayı yenileyip yeniden deneyin.
unreadable = Okunamayan kayıt
kept-as-it-is = { $cause } Olduğu gibi saklanıyor.
resume = Devam et
open-game = Aç
rename = Yeniden adlandır
delete = Sil
name = Ad
save = Kaydet
delete-question = Bu oyun silinsin mi?
delete-hint = Bu işlem geri alınamaz.
keep = Vazgeç
my-lists = Listelerim
new-list = Yeni liste
lists-hint = Listeler yalnızca bu tarayıcıda durur. Oyunlarım’daki Tümünü dışa aktar onları da yedekler.
no-lists = Henüz liste yok. Kart yaptığınız her liste burada saklanır.
partial-lists = Bu tarayıcının veritabanı yanıt vermiyor, bu yüzden bazı listeler eksik olabilir. Yeniden denemek için sayfayı yenileyin.
search-lists = Başlığa ya da kelimeye göre ara
so-many-lists = { $count } liste
untitled-list = Başlıksız liste
copy-list = Kopyasını yap
back-to-lists = Listelerime dön
delete-list-question = Bu liste silinsin mi?
delete-list-hint = Onu kullanan oyunlar Oyunlarım’da kalır.
list-not-deleted = Bu tarayıcı silmeyi reddetti. Yeniden denemek için sayfayı yenileyin.
lists-restored = Listelerim’e { $count } liste eklendi.

## The Hall: cards

not-in-play = Oyunda değil
cards-in-play = Oyundaki kartlar
closest = Kazanmaya en yakınlar
cards-are-hidden = Kartlar yanıtları ele verir; bu yüzden bütün yanıtları gösterdiğinizde geri gelir.
nothing-found = Aramaya uyan bir şey yok.
look-at-card = Kontrol et: kart { $card }
more-to-search = … ve { $count } tane daha. Bulmak için arayın.
welcome = Bütün bir gece mi planlıyorsunuz?
welcome-hint = Birkaç soruyu yanıtlayın; oyunlarınız ve basılacak kartlarınız hazır olsun. Herkesin kartı varsa çekmeniz yeter.
make-cards = Basılacak kart hazırla
load-example = Örnek yükle

## The Hall: claims and corrections

check-claim = Kartı kontrol et
read-out = Konuğun okuduğu sayılar
check-numbers = Sayıları kontrol et
stranger-card = Kart { $card } oyunda değil. Numara yanlış duyulmuş olabilir mi?
not-ticked = { $what } oyunda değil. Kapıda işaretlenmemiş.
book-not-in-play = Koçan { $book } oyunda değil.
tick-it = Kapıda işaretle
tick-them = Şimdi işaretle
winner-name = Kazananın adı
accept-late = Yine de kabul et
accept = Kabul et
confirm-values = Doğru kart olduğundan emin olmak için bu sayıları konuğa okutun.
play-on = Oyuna dön
wrong-call = Yanlış sayı
right-call = Doğrusu
replace-it = Değiştir
remove-it = Yalnızca sil
correct-hint = Bütün kartlar yeniden kontrol edilir. Bir kazanan artık kazanmıyorsa size söylenir.
one-call-only = Her alana tek bir sayı yazın.

## The Hall: the desk

shop-card = Satın alınmış kart
correct-call = Çekileni düzelt
end-game = Oyunu bitir
leave-mirror = Masaya dön
next-game = Sonraki oyun
cards = Kartlar
results = Sonuçlar
find-person-or-card = Kişi ya da kart ara
sections = Bölümler
person = Kişi
codes-for-phones = Telefon karekodları
choose-pattern = Desen seçin
planner = Ne kadar sürer?
second-window = İkinci bir pencere aç
second-window-hint = Ekranınızı genişleten bir projektör için: pencereyi oraya sürükleyip Tam ekran’a basın.
fill-window = Bu pencerede göster
fill-window-hint = Ekranınızı yansıtan bir TV için: konuklar oyunu görür, düğmeleriniz altta bir şeritte kalır.
popup-blocked = Tarayıcı yeni pencereyi engelledi. Bu sayfa için açılır pencerelere izin verip yeniden deneyin.
new-hall-begun = Bu yeni bir salon. Önceki, sonuçlarıyla birlikte Oyunlarım’da.

## The Hall: people and their phones

add-person = Kişi ekle
people-hint = İsim girmek zorunlu değil. Buraya dosya da bırakabilirsiniz: çalışma kitabı, CSV ya da düz metin.
deal-each = Birer kart dağıt
deal-card = Kart ver
edit = Düzenle
take-card = Kartı çıkar: { $card }
give-which = Verilecek kart (yeni bir kart için boş bırakın)
give-card = Kartı ver
finish = Bitti
book-name = Koçan { $book }
first-cards-only = Bu karekodda yalnızca ilk { $most } kart var.
previous = Önceki
next = Sonraki
code-on-screen = Bu karekod büyük ekranda da görünür.

## The Hall: patterns and the planner

search-patterns = Desenlerde ara
about-calls = yaklaşık { $count } top
lengths-for = Süreler { $count } kartlı bir oyun içindir.
show-all-patterns = { $count } desenin hepsini göster
make-own = Kendi deseninizi çizin
simulating = Hesaplanıyor…
night-total = Bütün gece: yaklaşık { $calls } top, yani { $time }. Kontroller ve molalar için pay bırakın.
planner-hint = { $cards } kartla oynanan { NUMBER($games) } oyunluk simülasyona dayanan tahminler.
minutes = { $count } dakika
outlook = Tipik olarak { $typical }. topta, çoğunlukla { $low } ile { $high } arasında kazanılır: oyunun başından yaklaşık { $time } sonra. Beraberlik olasılığı: { $chance }.
winning-call = Kaçıncı topta kazanılıyor

## The Hall: making cards

new-cards = Tek kartlar
books = Koçanlar
already-printed = Basılı kartlar
bad-count = 1 ile { $most } arasında bir tam sayı yazın.
how-many-cards = Kaç kart
whole-strips = Kartlar altılık şeritler hâlinde basılır.
make-batch = Kartları hazırla
cards-made-already = Zaten { NUMBER($count) } kart hazırladınız. Bunlar onlara eklenir.
make-more-cards = Daha fazla kart hazırla
batch-hint = Her konuk bütün oyunlarda aynı kartı kullanır; pulla kapatır ya da kurşun kalemle işaretler.
how-many-books = Kaç koçan
games-per-book = Her birinde kaç oyun
make-books = Koçanları hazırla
books-hint = Her konuk her oyun için kalemle işaretleyeceği yeni bir sayfa alır.
paper-costs = { $count } konuk için tek kartlar { $single } tutar. Her oyuna yeni sayfası olan koçanlar { $books } tutar.
sheets-in-a-sentence = { NUMBER($count) } yaprak
numbers-or-ranges = Numaralar ya da aralıklar
printed-hint = Daha önce bastığınız kartları numaralarıyla oyuna ekleyin.
put-in-play = Bunları oyuna ekle
take-out = Bunları oyundan çıkar
print-existing = Bu salondaki { $count } kartı yazdır

## The Hall: the programme

event-title = Etkinliğin adı
about-layout-75 = 5 × 5 kartlar, çok sayıda desen.
about-layout-90 = Tombaladaki gibi 3 × 9 kartlar.
about-layout-30 = 3 × 3 kartlar; kısa oyunlar ve az görenler için.
kind-of-game = Oyun türü
open-prize-hint = Oyun eklemezseniz yalnızca bu ödül için oynanır; biri kazandıktan sonra da çekmeye devam edebilirsiniz. Bütün geceyi planlamak için oyun ekleyin.
declare-named = Sahibinin adı kayıtlıysa duyur
declare-all = Her zaman hemen duyur
declare-none = Her zaman Bingo denmesini bekle
add-game = Oyun ekle
who-declares = Bir kart tamamlanınca
game-name = { $game }. oyun
played = Oynandı
now = Şimdi
add-prize = Ödül ekle
move-later = Sonraya al
prize-for = Ödül: { $pattern }
prize-example = Ödül, örneğin çikolata

## The Hall: results

export-csv = CSV olarak indir
print-results = Sonuçları yazdır
run-again = Aynı programla yeni gece
new-hall = Boş bir salon aç

## The Hall: a pattern of one’s own

square = { $row }. sıra, { $column }. sütun
as-drawn = Çizildiği gibi
any-rotation = Herhangi bir yönde
anywhere = Herhangi bir yerde
where-it-counts = Nerede geçerli
pattern-name = Desenin adı
save-pattern = Deseni kaydet

## The Hall: the console’s panel

pasted-text = Yapıştırılan metin
loading = Yükleniyor
skip-file = Onsuz devam et
command = Komut
command-hint = Bir komut ya da help yazın
console = Konsol
run-command = Çalıştır
load-file = Dosya yükle
stop = Durdur
still-loading = Bir dosya yüklenmekte olduğu için uygulanmadı. Bekleyin ya da Durdur’a basın.
load-left = Salondan çıktığınız için yükleme durduruldu. Yüklenen kısmı geri alabilirsiniz.
earlier-lines = Önceki { $count } satır artık gösterilmiyor. Bütün kazananlar Sonuçlar’da.

## The Hall: winners

prize-shared = Bu ödülü { $count } kişi paylaşıyor.
pick-by-lot = Kura çek
more-winners = … ve { $count } kazanan daha; hepsi dışa aktarılan sonuçlarda.
withdraw = Bingoyu iptal et
award-anyway = Yine de ödül ver
has-left-play = Bu kart oyundan çıkarıldı. İptal etmezseniz kazanan olarak kalır.
won-on-call = { $call }. topta
open-again = Bu ödülün kazananı kalmadı; yeniden oynanıyor.
flagged-claims = Geçerli olmayan bingolar

## The Hall: setting up

set-up = Hazırlık
play = Oyun
set-up-night = Geceyi hazırla
the-night = Gece
guests = Konuklar
games = Oyunlar
the-door = Kapı
ask-night = Adı ne?
ask-guests = Kaç kişi geliyor?
ask-games = Ne oynayacaksınız?
ask-cards = Yazdırın ya da telefona yollayın
ask-door = İsterseniz dağıttıklarınızı işaretleyin
next-named = Sıradaki: { $step }
back = Geri
title-example = Yılbaşı Gecesi
thanks-field = Gece bitince gösterilecek teşekkür
thanks-example = Emeği geçen herkese teşekkürler
pass-over = Kimseye kazandırmayacak topları atla (X harfinde N topları gibi)
how-many-guests = Kaç konuk bekliyorsunuz?
guests-hint = Tahmin yeter. Koçan sayısı ve oyunların süresi buna göre hesaplanır.
names = Adlar
games-and-time = { $count } oyun · yaklaşık { $time }
so-many-books = { NUMBER($count) } koçan
short-minutes = { $minutes } dk
short-hours = { $hours } sa
suggest = Program öner
time-available = Ayrılan süre
or-games = Ya da oyun sayısı
prizes-per-game = Her oyundaki ödül sayısı
first-prize = İlk ödül
second-prize = İkinci ödül
third-prize = Üçüncü ödül
use-programme = Bu programı kullan
replaces-programme = Henüz başlamamış her şeyin yerini alır. Geri al, eskisini geri getirir.
no-programme = Henüz program yok.
add-interval = Ara ekle
add-raffle = Çekiliş ekle
duplicate = Çoğalt
move-earlier = Öne al
remove = Kaldır
numbers-are-fixed = Koçanlar hazır olduğundan, bir oyunu nereye taşırsanız taşıyın numarası ve sayfaları değişmez.
page-preview = Bir konuğun { $game }. oyun sayfası
interval = Ara
raffle = Çekiliş
minutes-field = Dakika
interval-message = Perdedeki mesaj
interval-example = Çay fuayede
raffle-winners = Kazanan
raffle-prize = Çekiliş ödülü
raffle-source = Neyin arasından
from-books = Dağıtılan koçan ya da kartlar
from-automatic = Oynayan herkes
raffle-for-now = Kart hazırlayana ya da ad ekleyene kadar { $tickets } numaralı biletlerden çekilir.
from-people = Adlar
from-tickets = Bilet numaraları
ticket-numbers = Satılan biletler

## The Hall: books and the door

how-many-more-books = Kaç koçan daha
tickets-per-game = Her oyun için kart sayısı
large-print = Büyük punto
two-per-page = 2 (büyük punto)
strip-per-page = Altılık şerit
so-many-sheets = { NUMBER($count) } yaprak
books-summary = { $sheets }; her koçan için { $count }
sheet-preview = İlk yaprak, örnek sayılarla
print-made-books = { NUMBER($count) } koçanı yazdır
remove-books = Koçanları kaldır
make-pages = Bu sayfaları hazırla
print-books = Koçanları yazdır
printed = Yazdırıldı
parts-hint = Kâğıdın tek yüzüne yazdırın ve çıkan her bölümü işaretleyin. Her koçan yeni bir yaprakta başlar.
book-range = Koçan { $first }–{ $last }
games-named =
    { $count ->
        [one] oyun { $games }
       *[other] oyunlar { $games }
    }
colours = Mavi, Kırmızı, Mor, Yeşil, Turuncu, Turkuaz, Pembe, Haki, Kahverengi, Gri
nothing-to-hand-out = Koçanlar ya da basılı kartlar hazır olunca, dağıttıkça burada işaretleyin.
door-hint = Bunu atlayabilirsiniz; o zaman bütün kartlar oynar. Dağıttıkça numaraları işaretlerseniz yalnızca onlar kazanabilir.
card-numbers = Kart numaraları
book-numbers = Koçan numaraları
hand-out = Dağıt
take-back = Geri topla
type-the-rest = { NUMBER($count) } tane daha var. Numaralarını yazın.
tick-all = Hepsini işaretle
tick-none = İşaretleri kaldır

## The Hall: the next step

next-step = Sıradaki adım
guide-first-ball = İlk top için Top çek’e basın.
guide-first-page = Herkes { $game }. oyunun sayfasını ({ $colour }) bulsun, sonra Top çek’e basın.
guide-draw = Çekmeye devam edin. Biri bağırınca kart numarasını yazın.
guide-accept = Sayıları okutun, sonra kabul edin.
guide-play-on = Burada kabul edilecek bir şey yok. Oyuna devam edin.
guide-won =
    { $count ->
        [one] Kazanan: { $names } ({ $prize }).
       *[other] Kazananlar: { $names } ({ $prize }).
    }
guide-next-prize = Sıradaki ödül için çekin: { $prize }.
guide-all-won = Salon hazır olunca devam edin.
guide-free-play = Yeni oyun başlatın ya da çekmeye devam edin.
guide-bag-empty = Bütün toplar çekildi. Varsa kartları kontrol edip devam edin.
guide-interval = Ara. Herkes dönünce devam edin.
guide-entries = Şimdilik { NUMBER($count) } katılım var. Herkes katılınca katılımı kapatın.
guide-raffle = Katılım kapandı. Bir kazanan çekin.
guide-raffle-on = Sıradaki kazananı çekin.
guide-raffle-done = Bu son ödüldü.
guide-over = Gece sona erdi. Perdede konuklarınıza teşekkür var.
to-the-interval = Arayı başlat
to-the-raffle = Çekilişe geç
finish-night = Geceyi bitir
finish-online = Bitir ve kazananları göster
the-end = Son
see-results = Sonuçlara bak
see-to-it = Sayfa hazırla
start-countdown = Geri sayım başlat
stop-countdown = Geri sayımı durdur
more-minutes = +{ $count } dk
close-entries = Katılımı kapat
draw-winner = Kazananı çek
one-more-winner = Bir tane daha çek
extra-prize = Herkes burada: ek bir ödül için çek
strike-out = Sil: { $winner }
who-is-missing = Kazananlardan biri gitti mi? Onu silin; yerine başkası çekilir.
winner-missing = Kazanan burada değil mi?
go-on-question = Şimdiden geçilsin mi?
prize-unwon = Bunu henüz kimse kazanmadı: { $prize }.
raffle-unfinished = Çekilişte hâlâ çekilecek kazanan var.
calls-would-go = Bu, { $game }. oyunu baştan başlatır ve çekilen { $count } numarayı siler.
start-again = Baştan başlat
start-again-question = Bu oyun baştan başlasın mı?
stay-here = Burada kal
go-on-anyway = Yine de geç
still-to-come = Sıradakiler
show-the-room = Salona göster
hide-console = Yanıtları gizle
more = Diğer
again = Tekrar
claim-hint = Kartın ya da koçanın üstündeki numarayı yazın.
tap-the-numbers = Kazandıran sayılara dokunun
tap-for = Sayıları okutun. Aranan: { $pattern }.
right-so-far = { $count } sayı doğru
tap-the-rest = Henüz tamam değil: { $pattern }. Kalanlara dokunun ya da Oyuna dön’e basın.
tapped-uncalled =
    { $count ->
        [one] { $calls } henüz çıkmadı
       *[other] Henüz çıkmayanlar: { $calls }
    }
tap-again = Yanlış duyduysanız o sayıya yeniden dokunup kaldırın. Değilse Oyuna dön’e basın.
tapped-wrong-shape = Bunlar “{ $pattern }” olamaz
look-at-the-card = Hepsi çıktı, ama hiçbir kartta bu desende durmazlar. Karta bakın; yanlış sayıya dokunarak kaldırın.
play-for-house = Sıradaki: { $pattern }
other-balls-hint = Top sayısını değiştirmek yeni oyun başlatır. Bu oyun Oyunlarım’da kalır.
new-game-question = Yeni oyun başlasın mı?
board-would-clear = Tablo temizlenir ve çekilen { $count } sayı silinir.
clear-board = Tabloyu temizle
a-player = Bir oyuncu
so-many-players = { $count } oyuncu
card-with = { $numbers } sayılı kart
easy-to-see = Kolay görünüm
easy-hint = Kocaman tek bir sayı, her sayıdan önce bir zil ve daha yavaş konuşma. Bütün gece için bir telefon yeter.

## The wall’s scenes

welcome-title = Hoş geldiniz
eyes-down-in = Başlamaya kalan
eyes-down = Başlıyoruz!
first-up = İlk olarak
up-next = Sırada
page-colour = Sayfanız: { $colour }
passed-over = Çekilmeyecek: { $which }
take-your-seats = Lütfen yerlerinize geçin
then-comes = Sırada · { $game }
so-many-entrants = { NUMBER($count) } katılım
raffle-shout = Çekiliş!
ticket-name = Bilet { $ticket }
thank-you = Katıldığınız için teşekkürler!
ball-before = Önceki: { $call }

## Word cards

word-bingo = Kelime bingosu
about-words = Kendi kelimeleriniz, işlemleriniz ya da emojilerinizle kartlar. Sınıf, parti ya da toplantı için.
class-steps = Bir liste seçin, kartları yazdırın, sonra tahtadan çekin. Yanıtlar siz gösterene kadar gizli kalır.
party-steps = Bir liste seçip kartları yazdırın. Konuklar fark ettiklerini işaretler; çekilecek bir şey yok.
or-a-ready-list = Ya da hazır bir liste alın
party-rules = Kartları dağıtın. Konuklar gördüklerini ya da duyduklarını işaretler, kazanınca seslenir.
somebody-shouted = Biri Bingo mu dedi?
tap-what-happened = Herkes kabul ediyorsa, okuduğu karelere dokunun.
call-instead = Kelimeleri ben çekeyim
make-word-cards = Kelime kartı hazırla
words = Kelimeler
word-layout = Kelimeler, { $grid } × { $grid }
about-layout-words = Kendi kelime, işlem ya da emoji listenizden kartlar.
your-list = Listeniz
list-of-words-example = Her satıra bir tane yazın ya da tablodan yapıştırın. İpucu için: 7 × 8 = 56
ready-lists = Hazır listeler
bring-back-list = Listemi geri getir
so-many-squares = { $count } kare.
squares-with-clues = { $count } kare, her birinin ipucu var.
play-list = Hemen oyna
keep-list = Listelerime kaydet
list-saved = Kaydedildi
list-not-kept = Bu tarayıcıda listelere yer yok, bu yüzden Listelerim’e eklenmedi. Bağlantısını saklamak için listeyi paylaşın.
no-ready-lists = Hazır listeler alınamadı. Bağlantıyı kontrol edip yeniden deneyin.
for-class = Sınıf için
for-party = Kutlama için
for-work = İş yeri için
so-many-items = { $count } öğe
list-title = Kartlardaki başlık
grid = Izgara
suggested-grid = { $grid } × { $grid } (önerilen)
with-free-centre = Ortası serbest
centre-text = Ortadaki yazı
spoken-only = Yazım için: her kelimeyi söyle ama gösterme
list-language = Okunacağı dil
page-language = Sayfanın dili
no-voice-for-list = Bu cihazda o dil için ses yok. Okuma listesinden kendiniz okuyabilirsiniz.
card-preview = Örnek kart
preview-waits = Liste bir kartı doldurur doldurmaz kart burada görünür.
how-many-players = Kaç oyuncu
word-outlook = { $pattern }: yaklaşık { $calls } çekiş, yani { $minutes } dk
save-list = Listeyi kaydet
change-list = Listeyi değiştir ya da paylaş
share-list = Bu listeyi paylaş
link = Bağlantı
copy-link = Bağlantıyı kopyala
copied = Kopyalandı
too-long-for-code = Bu, okunabilir bir QR kod için fazla uzun. Bunun yerine bağlantıyı gönderin.
too-long-for-paper = Bazı kartlardaki yazı, kâğıttan okunabilecek bir QR kod için fazla uzun; onlarda kod yok. Her kartın bağlantısı Salon’da, Hazırlık bölümünde Kartlar altındadır.
what-to-print = Ne yazdırılsın
callers-sheet = Okuma listesi
no-list-to-print = Henüz yazdırılacak liste yok. Ana sayfada Sınıfta ya da Partide’ye basıp bir tane hazırlayın.
tap-to-read = Burada okumak ve işaretlemek için bir kareye dokunun. İkinci dokunuş işareti kaldırır.
items-left = { $count } kaldı
listen = Dinleyin: { $call }. kelime
show-answer = Yanıtı göster
show-all-answers = Bütün yanıtları göster
guide-first-word = İlki için Çek’e basın ya da çekmek istediğiniz kelimeye dokunun.
too-few-words = Bir kart için { $count } öğe daha gerekiyor. Ekleyin.
too-few-or-smaller = Bu ızgara için { $count } öğe daha gerekiyor. Ekleyin ya da { $grid } × { $grid } seçin.
too-many-words = Bir listede en çok { $most } öğe olabilir. { $count } tanesini çıkarın.
words-too-long = { $most } karaktere kısaltın: { $items }
too-many-clues = Bir listede en çok { $most } ipucu olabilir. { $count } tanesini çıkarın.
centre-too-long = Ortadaki yazıyı { $most } karaktere kısaltın.
not-in-the-list = “{ $typed }” listede yok.
most-words = Bir listede en çok { $most } öğe olabilir.
most-in-a-word = Bir öğe en çok { $most } karakter olabilir.
most-in-a-clue = Bir ipucu en çok { $most } karakter olabilir.
most-clues = Bir listede en çok { $most } ipucu olabilir.
no-word-list = Bu salon sayılarla oynuyor. Kelimelerle oynamak için “grid 3”, “grid 4” ya da “grid 5” yazın.
word-is-listed = “{ $word }” zaten listede.
empty-word = Bir öğede görünür bir şey olmalı.
no-centre = 4 × 4 ızgaranın ortası yoktur.
needs-new-cards = Bunun için yeni bir salonda yeni kartlar gerekir. Şimdiki kartlarda yalnızca yazım ve ipuçları değişebilir.
list-needs-new-cards = Bunun için yeni kartlar gerekir. Önceden yaptıklarınız Oyunlarım’da kalır.
cards-differ = Basılmış ya da gönderilmiş kartlarda hâlâ { $changes } yazıyor. Oyunculara söyleyin ya da kartları yeniden yazdırın.
old-for-new = “{ $new }” yerine “{ $old }”
no-hidden-answer = Gizli yanıt yok.
word-added = “{ $word }” eklendi. Listede { $count } öğe var.
step-words = listedeki bir değişiklik
step-answer = bir yanıtın gösterilmesi
draw-item = Çek
item-count = { $count }. çekiş
earlier-calls = … öncesinde { $count } tane daha
kind-of-list = Listenin uzunluğu, örneğin words-24
guide-more-words = Liste henüz bir kartı doldurmuyor. Hazırlık bölümünden öğe ekleyin.
step-hidden-call = { $count } çekiş
repeated-hidden = O zaten çekildi.
list-cleared = Kelime listesi kaldırıldı. Geri al ile geri gelir.
check-words-hint = Buradaki sayılar yanıt değildir. Her biri bir öğenin listedeki sırasıdır; Salon’un sonuçlarında # işaretinden sonra görünür.
phone-hint-words = Kazanınca seslenin ve kart numaranızı okuyun.
help-grid = bu boyda kelime kartlarıyla oynatır
help-add-word = bir öğe ya da ona bir ipucu ekler
help-rename-word = bir yazımı düzeltir
help-remove-word = bir öğeyi kaldırır
help-show-answer = son çekilenin yanıtını, sonra da diğerlerini gösterir
placeholder-clue = ipucu
catalogue-words-line = Herhangi bir sıra
catalogue-words-two-lines = İki sıra
catalogue-words-corners = Dört köşe
catalogue-words-letter-x = X harfi
catalogue-words-frame = Çerçeve
catalogue-words-coverall = Bütün kart
catalogue-words-row = Herhangi bir yatay sıra
catalogue-words-column = Herhangi bir sütun

## The home page

home-heading = Ne oynayalım?
home-hint = Hesap gerekmez. Her hamle bu cihaza kaydedilir.
works-offline = İnternetsiz oynamaya hazır.
about-bingo = Bir kart, 75 top.
play-bingo = Bingo oyna
about-tombala = Yılbaşı gecelerinin aile oyunu.
play-tombala = Tombala oyna
open-hall = Salonu aç
resume-bingo = Bingoya devam et
resume-tombala = Tombalaya devam et
resume-hall = Salona dön
host-heading = Ya da siz oynatın
just-call = Yalnızca sayı çek
in-class = Sınıfta
at-a-party = Partide
bingo-night = Bingo gecesi
about-just-call = Kartlar sizde. Kocaman sayılar ve sesli okuma.
about-class = Kelimeler ya da işlemler; kâğıtta ve tahtada.
about-party = Kendi kelimelerinizle ya da hazır listeyle basılı kartlar.
about-online = Tek bağlantı gönderin. Herkes telefonunda oynasın.
about-night = Basılı kartlar, ödüller, çekiliş ve büyük ekran.
resume-named = Devam et: { $name }
start-new = Yeni
other-ways = Başka bir şey mi?
home = Ana sayfa
full-desk = Tüm araçlar
simple-screen = Sade ekran

## Titles of pages

not-found-hint = Bu adreste bir şey yok. Oyunlarınız yerinde duruyor.
go-home = Ana sayfaya git
big-screen = Büyük ekran
your-card = Kartınız
print-cards = Kart yazdır
not-found = Sayfa bulunamadı

## Invitations and live rooms: the host

invite-guests = Konuk davet et
share-link = Paylaş
invite-open-hint = Bu bağlantıyı açan bir kart alır. Bir konuğun başka kart almasını ya da iki kişiye aynı kartın çıkmasını hiçbir şey engellemez; yani parasına değil, dostlar arasında oynamak içindir.
invite-live-hint = Bu bağlantıyı açan herkes katılabilir, telefonu da oyunu izler. Bu sekmeyi açık tutun.
invite-on-wall = İlk oyundan önce büyük ekranda göster
scan-to-play = Telefonda oynamak için okutun
personal-links = Kişisel bağlantılar
personal-links-hint = Oyundaki her kişi, koçan ya da kart için bir bağlantı. Kartları gösterir, çıkan sayıları göstermez.
copy-all-links = Tüm bağlantıları kopyala
save-as-csv = CSV olarak kaydet
card-unregistered = Kart { $card } kayıtsız.
unregistered-claim = Kart { $card } kayıtsız: bir konuk onu bağlantınızdan aldı, bu yüzden adı sizde yok. Yalnızca siz kabul ederseniz kazanır.
live-room = Canlı oda
live-about-hall = Telefonlar her sayıyı gösterir ve Bingo diyenleri size iletir. Bağlantı değişeceği için paylaşmadan önce canlı başlatın. Mesajları bir sunucu taşır ama okuyamaz.
live-about-tombala = Her oyuncu, burada ya da uzakta, telefonundan oynayabilir. Mesajları bir sunucu taşır ama okuyamaz.
live-server = Canlı sunucu
go-live = Canlı başlat
stop-live = Canlı odayı durdur
use-public-server = Mosquitto’nun açık deneme sunucusunu kullan (güvencesiz)
server-login = Kendi sunucuma giriş yap
user-name = Kullanıcı adı
password = Parola
login-is-shared = Davet bağlantısı bu kullanıcı adını ve parolayı taşır; yani her konuk bunları öğrenir.
no-mosquitto = Bu bilgisayarda Mosquitto başlatılamadı, bu yüzden canlı oyun için sunucu yok. Nedeni terminalde yazıyor. Başka bir sunucu yazabilirsiniz.
server-missing = Bir canlı sunucu adresi yazın ya da açık sunucuyu kullanın.
server-not-web-socket = Canlı sunucu adresi wss:// ya da ws:// ile başlar; içinde boşluk, # ya da @ olmaz.
server-too-long = Adres, kullanıcı adı ve parola en çok { $most } karakter olabilir.
server-not-secure = https ile açılan bir sayfa yalnızca wss:// ile başlayan bir sunucuyu kullanabilir.
server-unreachable = Sunucu yanıt vermiyor. Adresini ve bağlantınızı denetleyin.
server-refused = Sunucu bağlantıyı reddetti. Kullanıcı adını ve parolayı denetleyin.
server-refused-or-full = Sunucu oyunu içeri almadı. Kullanıcı adını ve parolayı kontrol edin. Doğruysa sunucu dolu demektir.
server-needs-login = Sunucu, kullanıcı adı ve parola olmadan kimseyi içeri almıyor.
server-turned-away = Sunucu bu oyunu daha önce içeri almıştı, şimdi almıyor. Büyük olasılıkla dolu ya da parolası değişti.
server-hung-up = Sunucu bağlantıyı hemen kapattı. Büyük olasılıkla dolu ve yeni bağlantı almıyor.
server-unavailable = Sunucu meşgul ya da hizmet dışı olduğunu söylüyor. Biraz sonra yeniden deneyin.
server-no-subscribing = Sunucu oyunu içeri aldı ama mesajları dinlemesine izin vermiyor. Sahibi bingo-hall/ altındaki konulara izin verebilir.
server-no-publishing = Sunucu oyunu içeri aldı ama mesaj göndermesine izin vermiyor, bu yüzden hiçbir telefon çekilişi duyamaz. Sahibi bingo-hall/ altındaki konulara izin verebilir.
server-too-small = Sunucu yalnızca küçük mesajları alıyor, bu oyunun mesajları ise ona büyük geliyor.
room-taken-over = Bu odayı başka bir sekme devraldı. Buradaki bir sonraki hamleniz odayı geri alır.
use-another-server = Başka bir sunucu kullan
through-public-server = Mesajlar, herkese açık ücretsiz bir sunucudan şifreli olarak geçer.
through-own-server = Mesajlar { $server } adresindeki sunucudan şifreli olarak geçer.
room-not-saved = Bu tarayıcı odayı kaydedemiyor. Sayfayı yenilemeyin ve kapatmayın, yoksa konuklara yeni bir bağlantı gerekir.
link-is-local = Konuklar bu bağlantıyı açamaz: sayfa localhost üzerinde, bu yüzden yalnızca bu bilgisayarda çalışır.
link-does-not-open = Bağlantı telefonlarda açılmıyor mu?
link-is-local-cure = Aynı Wi-Fi’deki konuklar için Bingo Hall’u “scripts/serve --live” ile başlatın. Uzaktaki konuklar için yayımlanmış bir Bingo Hall açın ya da adresini aşağıya yazın.
door-is = Kimler katılabilir
door-open = Açık
door-asks = Önce bana sor
door-closed = Kapalı
new-invitation = Yeni davet
new-invitation-hint = Yeni davet, eski bağlantıyı geçersiz kılar. İçeridekiler içeride kalır.
invitation-replaced = Yukarıdaki bağlantı yeni. Eskisiyle artık kimse giremez.
at-the-door = Kapıda
knock-known = Bu kişi, başka bir cihazdan bağlanan { $name } mı?
knock-moves-cards = O oyuncunun kartlarını devralır. Başka biriyse Hayır deyin.
knock-new = { $name } katılmak istiyor.
more-at-the-door = { $count } kişi daha bekliyor.
let-them-in = İçeri al
keep-them-out = Hayır
claim-waits = Bir konuk Bingo! dedi
back-to-room = Odaya dön
scan-to-join = Katılmak için okutun
my-card = Kartım
play-online = Çevrim içi oyna
online = Çevrim içi
online-about = Görüntülü aramada ya da aynı odada, herkesin kartı kendi telefonunda olur. Siz tek bir bağlantı gönderirsiniz.
what-to-play = Ne oynanacak
online-numbers = Sayılar
online-numbers-about = Klasik bingo. İlk sıra kazanır.
online-list = Bir liste
online-list-about = Hazır ya da kendi kelimeleriniz, sorularınız.
online-tombala-about = 2 ile 10 kişi için çinko ve tombala.
choose-a-list-first = Bir kartı dolduracak kadar uzun bir liste seçin.
open-the-room = Odayı aç
room-is-open-already = Açık bir odanız var. Bağlantısı ve konukları yeni oyuna taşınır, eski oyun da Oyunlarım altında kalır.
online-on-localhost = Bu sayfa localhost üzerinde, bu yüzden konukların telefonu bağlantıyı açamaz. Odayı yine de bu bilgisayarda deneyebilirsiniz.
online-bingo = Çevrim içi bingo
opening-the-room = Oda açılıyor…
so-many-joined =
    { $count ->
        [0] Henüz katılan yok
       *[other] { $count } kişi katıldı
    }
lobby-hint = Bağlantıyı gönderin ya da kodu okutsunlar. Adları burada görünecek.
play-too = Ben de oynuyorum
you-play-as = { $name } olarak oynuyorsunuz.
room-options = Oda seçenekleri
back-to-game = Oyuna dön
room-is-not-open = Oda açık değil
site-has-no-server = Bu sitede çevrim içi oyunlar için bir sunucu tanımlı değil ya da bağlantınız kesik.
send-cards-by-link = Kartları bağlantıyla gönder
cards-by-link = Bağlantıyla kartlar
play-another-way = Durdur ve başka türlü oyna
cards-by-link-hint = Bunun için sunucu gerekmez. Siz sesli okursunuz, kazanan da size kartının numarasını söyler.
play-at-one-screen = Tek ekranın başında oyna
server-not-mqtt = O adres yanıt veriyor ama bir MQTT sunucusu değil.
server-on-localhost = Telefonlar localhost’taki bir sunucuya ulaşamaz. Bu bilgisayarın ağdaki adresini kullanın.
connecting = Bağlanıyor…
live = Canlı
live-with = Canlı · { $count } telefon
not-live = Canlı değil
out-of-touch = Bağlantı yok
host-out-of-touch = Telefonlarla bağlantı koptu; kendiliğinden yetişecekler. Oyuna devam edebilir, kartları numarasıyla kontrol edebilirsiniz.
cards-each = Her yeni konuğa kart
automatic-marks = Telefonlar kendiliğinden işaretlesin
false-claims-cost = Yeniden yanlış bingo diyen konuk üç top bekler
most-guests = En çok konuk
no-limit = Sınır yok
nobody-joined = Henüz katılan yok.
here-of-joined = Şu an burada: { $here } / { $count }
guest-here = burada
guest-away = uzakta
name-and-count = { $name } ({ $count })
false-claims-by = Yanlış bingolar: { $names }
false-claim-count = { $count } yanlış bingo
find-guest = Konuk ara
guest-was-removed = { $name } çıkarıldı ve o tarayıcıdan yeniden katılamaz.
guide-phone-claim = Bir konuk Bingo dedi! Kabul edin ya da geri çevirin.
claim-waits-at-play = Bir konuk Bingo dedi! Oyun bölümünde sizi bekliyor.
claim-from-phone = Telefondan geldi: { $prize }
tied-with = Berabere kalanlar: { $names }
waiting-for-ties = Berabere kalanlar bekleniyor…
more-claims = { $count } kişi daha bekliyor.
claim-unanswered = { $name } Bingo dedi ve henüz yanıt almadı. Geçerseniz bu istek düşer.
checked-claim-unanswered = Kontrol ettiğiniz bir kart kazandı ama henüz kabul etmediniz. Geçerseniz bu istek düşer.
turned-down = Geri çevrildi. Geri al ile geri gelir.
on-a-phone = Telefon
link-has-changed = Bu, canlı başlamadan önceki bağlantı değil. Eskisini almış konuklar bunu açmalı.
which-server = Kendi sunucunuz yok mu? Açık sunucu internet ister. İnternet yoksa Bingo Hall’u bir bilgisayarda “scripts/serve --live” ile başlatın.
turn-down = Geri çevir

## Invitations and live rooms: a guest

your-name = Adınız
join-hint = Kartınızı almak için adınızı yazın.
join = Katıl
for-friends = Bu oyun parasına değil, dostlar arasındadır: hangi kartın kimde olduğu hiçbir yerde kayıtlı değildir.
show-the-host =
    { $count ->
        [one] Seslenin ve bu numarayı oyunu yönetene gösterin.
       *[other] Seslenin ve kazanan kartın numarasını oyunu yönetene gösterin.
    }
unregistered = Kayıtsız kart
page-for = Koçanınızın sayfası
next-page = Sonraki sayfa
asking-the-host = Oyunu yönetene soruluyor…
or-take-a-seat = Ya da yerinizi seçin:
you-were-removed = Oyunu yöneten sizi bu oyundan çıkardı.
no-cards-yet = Bu oyun için kartınız yok. Oyunu yönetenden isteyin.
door-is-closed = Oyunu yöneten kapıyı kapattı.
room-is-full = Oyun doldu.
name-not-taken = Bu ad kullanılamaz. Başka bir ad deneyin.
name-in-use = Bu adda biri zaten var. Soyadınızı ekleyin.
cards-not-ready = Kartlar henüz hazır değil. Birazdan yine deneyin.
match-has-begun = Maç başladı, yalnızca masadaki bir yeri alabilirsiniz. Yeni oyun başlayınca yeniden katılın.
card-just-taken = O kartı az önce başkası aldı.
game-moved-on = Oyun ilerledi.
guest-no-server = Bağlantı yok. Telefonunuz kendiliğinden yetişecek. Kazanırsanız kart numaranızı söyleyin.
guest-refused = Sunucu bu daveti kabul etmiyor. Oyunu yönetenden yenisini isteyin.
guest-server-full = Sunucu şu anda başka telefon almıyor. Büyük olasılıkla dolu ya da parolası değişti. Telefonunuz denemeyi sürdürüyor.
join-no-server = Telefonunuz oyuna ulaşamıyor. Denemeyi sürdürüyor.
join-no-host = Oda açık değil ya da oyunu yönetenin sayfası yanıt vermiyor. Telefonunuz denemeyi sürdürüyor.
take-unregistered-card = Kayıtsız bir kart al
unregistered-card-hint = Bağlantı gerektirmez. Çekilenleri dinleyin, kazanırsanız kartın numarasını söyleyin.
waiting-at-the-door = { $name } olarak içeri alınmanız bekleniyor. Bu adda başka biri varsa soyadınızı ekleyip yeniden katılın.
host-said-no = İçeri alınmadınız. Aynı adda başka biri varsa soyadınızı ekleyip yeniden deneyin.
you-have-moved = Kartlarınız başka bir cihaza taşındı. Geri getirmek için aynı adla yeniden katılın.
link-was-replaced = Bu davet artık geçerli değil. Yeni bağlantıyı isteyin.
room-has-ended = Canlı oda durduruldu, bu oyun sona erdi.
tonights-winners = Kazananlar
guest-no-host = Oyunu yönetenin sayfası yanıt vermiyor. Telefonunuz kendiliğinden yetişecek.
guest-ended = Canlı oda durduruldu, telefonunuz artık oyunu izlemiyor. Kazanırsanız kartınızın numarasını söyleyin.
guest-outdated = Oyunu yönetenin Bingo Hall sürümü bu telefondakinden yeni. Yenisini almak için sayfayı yenileyin. Kartlarınız ve işaretleriniz kalır.
waiting-for-first-call = İlk çekiliş bekleniyor.
one-away = Bire kaldı
claim-not-yet = Henüz değil. İşaretlerinize bir daha bakın.
sitting-out = Yanlış bingo yüzünden bekliyorsunuz. { $count } top sonra yeniden bingo diyebilirsiniz.
next-one-costs = Bir yanlış bingo daha: üç top beklersiniz.
claim-unmarked = Henüz değil. Önce desenin tamamını işaretleyin.
claim-not-sent = Oyunu yöneten sizi duymadı. Yüksek sesle söyleyin! Telefonunuz denemeyi sürdürüyor.
claim-with-host = Kazanıyor! Oyunu yönetenin onayı bekleniyor.
late-claim-with-host = Tamam ama geç kaldınız. Kararı oyunu yöneten verecek.
you-lost-the-lot = Berabere kaldınız; kura başkasına çıktı.
claim-turned-down = Oyunu yöneten bunu geri çevirdi.
draws-next = Sıradaki taşı { $name } çekecek.
table-goes-on = Oyunu yönetenin devam etmesi bekleniyor.
you-picked = Kart { $card } sizde. Maçın başlaması bekleniyor.

## A guest’s card

marks-not-saved = İşaretleriniz kaydedilmiyor; bu sayfayı yenilemeyin.
phone-hint = İşaretlemek için sayıya dokunun. Kazanınca seslenin ve kart numaranızı okuyun.
clear-marks = İşaretleri temizle

## Printing

back-to-hall = Salona dön
on-to-calling = Sıradaki: Çekmeye başla
on-to-party = Sıradaki: Kazananı kontrol et
on-to-play = Sıradaki: Oyun
print-part = { $part }. bölüm: { $count } kart
print-in-parts = Bir seferde en çok { $most } kart yazdırılabilir. Bu { $count } kartı bölüm bölüm yazdırın; sıradaki için buraya dönün.
one-per-page = 1 (büyük punto)
per-page = Sayfa başına kart
paper = Kâğıt
with-qr = Kartı telefonda açan bir karekod ekle
print = Yazdır
print-summary = { $pages } sayfada { $count } kart: { $cards }
book-page = Koçan { $book }, oyun { $game }
spare-ticket = Oyunda değil

## A saved game in one line

so-many-calls = { $count } sayı çekildi
finished = bitti
won-by = kazanan: { $names }
you = siz
not-started = başlamadı
set-name = { $set }. set

## The audience’s window

full-screen = Tam ekran
waiting-for-hall = Salon bekleniyor. Salonu bu tarayıcının başka bir penceresinde açın.

## Tombala

default-name-player = Oyuncu { $number }
show-chances = Kazanma şansını göster
bad-pick = 1 ile 10 arasında bir kart numarası yazın.
stamps-left = Torbada { $count } taş var
draw-stamp = Taş çek
tap-to-cover = Çıkan sayılarınıza dokunup pulla kapatın.
set-over = Set bitti.
anyone-else = Başka var mı?
anyone-else-hint = Hâlâ kapatıp seslenebilirsiniz.
computer-paused = { $name } bekliyor.
correct-stamp-hint = Bu setin bütün ödülleri yeniden hesaplanır.
computer-turn = Çekme sırası: { $name }.
your-turn = Sıra sizde, { $name }.
cinko-shout = Çinko!
tombala-shout = Tombala!
match-over = Maç bitti.
prize-won = { $prize }: { $winners }, { $stamp } ile (+{ $points })
match-won = { $winners }, { $points } puanla maçı kazandı!
match-shared = { $winners } berabere! Her biri { $points } puan aldı.
rematch-same = Aynı kartlarla rövanş
rematch-new = Yeni kartlarla rövanş
set-summary = { $set }. set bitti
next-set = Sonraki set
bag-is-empty = Torba boşaldı. Son çinko ve tombalalarınızı söyleyin.
end-set = Seti bitir
podium = Kürsü
scores = Puanlar
total = Toplam
chance = Şans*
chance-hint = *Bu sette tombala yapma şansı; simülasyona dayanan bir tahmindir. Beraberlik, berabere kalan her oyuncu için sayılır.

## Tombala: laying the table

any-five = Herhangi 5, sonra 10 sayı
full-rows = Bir sıra, sonra iki sıra
who-plays = Kimler oynuyor?
add-player = Oyuncu ekle
add-computer = Bilgisayar ekle
cinko-rule = Çinko kuralı
start = Başla
more-options = Diğer seçenekler
seat-name = { $number }. oyuncunun adı
computer = Bilgisayar
remove-named = Çıkar: { $name }
option-claims = Sayılarımızı kendimiz kapatıp çinkoyu kendimiz söyleyelim
option-real-bag = Gerçek torba: çıkan taşı tıklayın ya da yazın
option-one-set = Tek set oynansın
option-big-table = Büyük masa: en çok on oyuncu
option-fixed-caller = Hep aynı kişi çeksin
who-calls = Torba kimde dursun
make-big-table = Masayı büyütelim: on kişiye kadar
name-prizes = Ödüllere ad verin
match-prize = Maçın galibi
stake-example = Bulaşık yıkamaz
put-card-back = { $card }. kartı bırak
all-picked = Herkes kartını seçti
pick-prompt = { $name }, bir kart seçin
change-pick = Vazgeçmek için kartınıza dokunun.
pick-hint = Ya da Başla’ya basın, kartlar rastgele dağıtılsın.
pick = Seç
rules-rows = Bir sırayı ilk dolduran oyuncu birinci çinkoyu yapar (5 puan). İki sırayı ilk dolduran ikinci çinkoyu yapar (10 puan).
rules-counts = Kartındaki herhangi 5 sayıyı ilk kapatan oyuncu birinci çinkoyu yapar (5 puan). Herhangi 10 sayıyı ilk kapatan ikinci çinkoyu yapar (10 puan).
rules-stamps = Her oyuncunun kartında 15 sayı, torbada 90 taş vardır. Oyuncular torbadan sırayla birer taş çeker.
rules-tombala = Kartındaki 15 sayının tamamını ilk kapatan oyuncu tombala yapar (15 puan) ve set biter. Aynı taşla kazananların her biri tam puan alır. Toplam puanı en yüksek olan maçı kazanır.
rules-claims = Çıkan sayılarınıza dokunup pulla kapatın, sonra kendi Çinko! ya da Tombala! düğmenize basın. Sıradaki taş çekilene kadar başkaları da size ortak olabilir.

## A game that is open in two tabs

last-game-unreadable = Son oyununuz açılamadı, bu yeni bir oyun. Eskisi Oyunlarım’da saklanıyor. { $cause }
play-here = Burada oyna
other-tab = Bu oyun başka bir sekmede oynanıyor. Burada izliyorsunuz.
default-name-copy = Başka sekmeden kopya
tabs-clashed = İki sekmede aynı anda oynandı. Kullanılmayan sürüm Oyunlarım’da kopya olarak saklanıyor.

## Lists of guests

bad-workbook = Bozuk bir çalışma kitabı ya da başka tür bir arşiv. Tablo programınızda CSV ya da .xlsx olarak kaydedip onu yükleyin.
workbook-too-large = Açıldığında { $most } MB sınırını aşıyor. İsimleri yeni bir çalışma kitabına kopyalayın ya da buraya yapıştırın.
no-workbook-reader = Bingo Hall’un çalışma kitaplarını okuyan bölümü yüklenemedi. Bağlantıyı kontrol edin ya da hücreleri buraya yapıştırın.
unclear-list = Sütunlarda ne olduğu anlaşılmıyor. Sütunları seçmek için dosyayı tek başına yükleyin ya da “Ad” ve kart varsa “Kart” başlıklı bir satır ekleyin.
bad-card-count = “{ $cell }” bir kart adedi değil: en çok { $most } olan bir tam sayı yazın.
list-dropped = { $file } eklenmedi.
card-lost = { $cause } { $name } bu kart olmadan salona alındı.
cards-lost = { $count } misafire satırındaki kart verilemedi.
rows-for-known = Zaten salonda olup satırındaki kartları alanlar: { $names }.
names-from = İsimlerin alındığı sütun: { $columns }.
cards-from = Kart numaralarının alındığı sütun: { $columns }.
counts-from = Kart adedinin alındığı sütun: { $columns }.
lines-left-out = Alınmayanlar: { $lines }.
paste-list = İsim listesi yapıştır
list-of-names = Birçok ismi birden ekleyin
list-example = Her satıra bir isim yazın ya da tablodan, e-postadan, sohbetten yapıştırın
add-list = Listeyi ekle
check-list = Listeyi kontrol edin
check-file = Kontrol edin: { $file }
doubt-encoding = Bu dosya harflerinin nasıl saklandığını belirtmiyor. Bu satırlar doğru görünüyor mu? Değilse başka bir kodlama seçin.
doubt-names = Adlar bu sütunlardan nasıl alınsın?
doubt-numbers = Şu sütundaki sayılar kart numarası mı, kart adedi mi, başka bir şey mi: { $column }?
doubt-rows = İşaretli satırlar birer kişi mi? Kişi olanları seçin.
doubt-twins = Aşağıdaki bir isim iki kez geçiyor. Aynı kişi mi, iki ayrı kişi mi?
doubt-sheet = Çalışma kitabında { $count } sayfa var. Bu, “{ $sheet }”. Doğru sayfa mı?
doubt-split = Bu liste birkaç şekilde bölünebilir. Hangisi doğru?
doubt-markers = Satırlar sayı ya da tireyle başlıyor. Bunlar kelimelerin parçası mı?
doubt-sides = Hangi sütunu okuyacaksınız, hangisi kartlara yazılacak?
doubt-sides-below = Doğru sütunlar mı kullanılıyor? Değilse aşağıdan değiştirin.
doubt-names-below = Adlar bunlar mı? Değilse sütunları aşağıdan değiştirin.
doubt-more-names = Şuradakiler de konuk mu: { $column }?
doubt-square = { $row } kartlara girsin mi?
doubt-squares = İşaretli satırlar kartlara girsin mi? Girecekleri seçin.
doubt-guest = { $row } bir konuk mu?
doubt-inexact = Bazı sayılar sayfadaki gibi görünmeyebilir, örneğin %50 yerine 0.5. Öyleyse hücreleri oradan kopyalayıp buraya yapıştırın.
keep-row = Evet, kalsın
leave-row-out = Hayır, çıkar
keep-markers = Evet, kalsınlar
drop-markers = Hayır, kaldır
keep-markers-too = Sıra numaraları ve madde imleri kalsın
call-column = Okunacak: { $column }
only-column = Yalnızca { $column } sütunu
all-are-squares = Hepsi kartlara
all-are-guests = İki kişi
surname-first = Önce soyad, sonra ad
surname-last = Önce ad, sonra soyad
sheet = Sayfa
sheet-read = Okunan sayfa: “{ $sheet }”.
sheet-of-file = { $file }: “{ $sheet }” sayfası okunuyor.
swap = Yer değiştir
other-columns = Diğer { $count } sütun
rows-left-out = { $count } satır alınmadı.
read-as = Metni şöyle oku
split-lines = Her satırda bir tane
split-alternate = Her iki satır bir çift
split-columns = Sütunlar, { $separators } ile ayrılmış
split-run = Bir satırda birkaç tane, { $separators } ile ayrılmış
split-written = Tam kaydedildiği gibi
split-addresses = E-posta adresleri
split-chat = Sohbette yazanlar
split-contacts = Kişi kartları
separator-tab = sekme
separator-bar = | işareti
separator-semicolon = noktalı virgül
separator-comma = virgül
separator-equals = = işareti
separator-dash = tire
separator-colon = iki nokta
separator-gap = geniş boşluk
separator-space = boşluk
separator-bracket = parantez
separator-bullet = nokta ya da eğik çizgi
separator-numbering = sıra numarası
file-encoding = Kodlama
use-encoding = Bu kodlamayı kullan
usual-encoding = windows-1254
role-unused = Kullanılmıyor
role-answer = Kartta
role-clue = Okunacak
role-more-answers = Bu da kartta
role-more-clues = Bu da okunacak
role-key = Doğru yanıtın sırası
role-more-names = Başka konuklar
role-surname = Soyadı
role-cards = Kart numaraları
role-count = Kart adedi
odd-total = Bu bir toplama benziyor.
odd-title = Bu bir başlığa benziyor.
odd-no-name = Bu bir ada benzemiyor.
odd-used-as-title = Başlık olarak kullanıldı.
odd-heading = Bu bir sütun başlığına benziyor.
odd-comment = Bu bir not ya da ara başlık.
odd-unread = Bu, listenin parçası değil.
odd-hidden = Bu satır sayfada gizli.
odd-empty = Bu satır boş.
odd-repeat = Bu zaten listede var.
odd-other-case = Bu, büyük küçük harf farkıyla zaten listede var.
odd-no-answer = Bunda karta yazılacak bir şey yok.
odd-long-answer = Bir kareye en çok { $most } karakter sığar.
odd-long-clue = Bir ipucu en çok { $most } karakter olabilir.
odd-over-limit = Liste dolu.
odd-inexact = Sayfa bunu başka türlü gösteriyor olabilir.
odd-declined = Hayır yanıtı vermiş.
odd-shares-cell = Bu hücrede birkaç ad var.
odd-unlike = Bu satır diğerlerinden farklı.
odd-address = İsim, e-posta adresinden çıkarıldı.
name-again = { $line }. satır: bu isimde biri zaten var
same-person = Aynı kişi
another-person = Başka bir kişi
new-cards-count = { $count } yeni kart
show-more-rows = { $count } satır daha göster
so-many-guests = { $count } misafir
nobody-to-add = Yeni kimse yok
add-these-guests = Bu misafirleri ekle
encoding-windows-1254 = Türkçe
encoding-macintosh = Batı Avrupa, Mac
encoding-windows-1252 = Batı Avrupa
encoding-windows-1250 = Orta Avrupa
encoding-windows-1257 = Baltık
encoding-windows-1251 = Kiril
encoding-windows-1253 = Yunanca
encoding-windows-1256 = Arapça
encoding-windows-1255 = İbranice
encoding-shift_jis = Japonca
encoding-gbk = Basitleştirilmiş Çince
encoding-big5 = Geleneksel Çince
encoding-euc-kr = Korece
encoding-windows-1258 = Vietnamca
encoding-windows-874 = Tayca
encoding-utf-16le = Unicode, Windows’tan
encoding-utf-8 = Unicode
declined-added = Hayır yanıtı verdiği hâlde eklenenler: { $names }.
no-names-typed = Önce isimleri yazın ya da yapıştırın.
list-as-read = Bu kişiler eklenecek. İstemediklerinizin işaretini kaldırın.

## Words that the app understands in every one of its languages at once

typed-and = ve
typed-book = koçan, kocan
typed-list-name = ad, adı, adınız, adlar, adları, isim, ismi, isminiz, isimler, isimleri
typed-list-person = oyuncu, oyuncular, kişi, kişiler, misafir, misafirler, konuk, konuklar, katılımcı, katılımcılar, öğrenci, öğrencinin, öğrenciler, davetli, davetliler, üye, çocuk, kullanıcı, sahibi, gelenler
typed-list-first = ilk
typed-list-last = aile
typed-list-surname = soyad, soyadı, soyadınız, soyadları, soyisim, soyismi, soyisminiz
typed-list-owner = kullanıcı, takım, grup, masa, sınıf, sınıfı, şube, şubesi, okul, şirket, firma, etkinlik, veli, velinin, anne, baba, öğretmen, ders
typed-list-card = kart, kartı, bilet, bileti
typed-list-cards = kartlar, kartları, biletler
typed-list-number = no, numara, numarası, numaralar, numaraları
typed-list-count = adet, adedi, sayı, sayısı, kaç, tane
typed-list-detail = eposta, posta, adres, adresi, telefon, telefonu, cep, tarih, tarihi, saat, zaman, damgası, yaş, yaşı, doğum, cinsiyet, cinsiyeti, not, notlar, açıklama, ödeme, ücret, tutar, tür, türü, durum, süre, kimlik
typed-list-filler = ve, nedir, tam, liste, listesi, tombala, sıra
typed-list-total = toplam, toplamı
typed-list-title = liste, listesi, tombala, gecesi, partisi, yılbaşı, yoklama
typed-list-label = sayfa, ortalama, sınıf, sınıfı
typed-list-coming = katılım, katılacak, katılıyor, gelecek, geliyor, lcv
typed-list-no = hayır, maalesef
typed-list-answer = evet, hayır, belki, kız, erkek, kadın
typed-list-nothing = yok, anonim
typed-list-sum = genel, yekün
typed-list-companion = eş, eşi, refakatçi
typed-list-particle = bin
typed-list-declined = gelmiyor, katılmıyor, gelemiyor, iptal
typed-list-unsure = henüz
typed-in-heading = isim, ismi, soyad
typed-words-clue = ipucu, ipuçları, soru, sorular, tanım, tanımı, anlam, anlamı, açıklama, işlem, çeviri, bilmece
typed-words-answer = yanıt, yanıtlar, cevap, cevaplar, cevabı, sonuç, seçenek, şık
typed-words-item = kelime, kelimeler, sözcük, sözcükler, terim, terimler, öğe, öğeler, ifade, ifadeler, kavram, kavramlar, şarkı
typed-words-right = doğru
typed-words-language = türkçe, türkçesi, ingilizce, ingilizcesi, almanca, fransızca, ispanyolca, italyanca, arapça, rusça
typed-words-topic = ad, adı, isim, ülke, başkent, element, sembol, resim, zıt, eş, fiil
typed-words-number = no, numara, sıra
typed-words-detail = zorluk, seviye, kategori, konu, not, notlar, puan, albüm, sanatçı, tarih, süre, örnek, yanlış
typed-words-title = tombala, tombalası, bingosu, liste, listesi, kelimeler, kelimeleri, sözcükler, sözcükleri
typed-words-unit = hafta, ünite, ders, bölüm, sınıf, tema
typed-words-plural = lar, ler
typed-words-filler = ve

## Patterns, by layout and id

catalogue-75-line = Herhangi bir sıra
catalogue-75-two-lines = İki sıra
catalogue-75-corners = Dört köşe
catalogue-75-coverall = Tüm kart
catalogue-75-line-or-corners = Bir sıra ya da dört köşe
catalogue-75-letter-x = X harfi
catalogue-75-stamp = Posta pulu, herhangi bir köşe
catalogue-75-frame = Büyük çerçeve
catalogue-75-plus = Artı
catalogue-75-six-pack = Altılı blok, herhangi bir yerde
catalogue-75-crazy-kite = Uçurtma, herhangi bir yönde
catalogue-75-diamond = Karo
catalogue-75-three-lines = Üç sıra
catalogue-75-hardway = Ortadan geçmeyen sıra
catalogue-75-two-hardway = Ortadan geçmeyen iki sıra
catalogue-75-row = Herhangi bir yatay sıra
catalogue-75-column = Herhangi bir sütun
catalogue-75-diagonal = Çaprazlardan biri
catalogue-75-two-rows = İki yatay sıra
catalogue-75-two-columns = İki sütun
catalogue-75-three-rows = Üç yatay sıra
catalogue-75-top-row = Üst sıra
catalogue-75-middle-row = Orta sıra
catalogue-75-bottom-row = Alt sıra
catalogue-75-edge = Herhangi bir kenar
catalogue-75-top-and-bottom = Üst ve alt sıra
catalogue-75-b-and-o = B ve O sütunları
catalogue-75-railway = Tren rayı
catalogue-75-layer-cake = Katlı pasta
catalogue-75-fence = Çit
catalogue-75-any-eight = Herhangi sekiz sayı
catalogue-75-inner-corners = İç köşeler
catalogue-75-corner-brackets = Köşebentler
catalogue-75-small-frame = Küçük çerçeve
catalogue-75-broken-frame = Kırık çerçeve
catalogue-75-round-frame = Yuvarlak çerçeve
catalogue-75-window = Pencere
catalogue-75-top-stamp = Posta pulu, sağ üst
catalogue-75-double-stamp = Karşılıklı iki pul
catalogue-75-side-stamps = Yan yana iki pul
catalogue-75-four-stamps = Dört pul
catalogue-75-four-pack = Dörtlü blok, herhangi bir yerde
catalogue-75-eight-pack = Sekizli blok, herhangi bir yerde
catalogue-75-nine-pack = Dokuzlu blok, herhangi bir yerde
catalogue-75-kite = Uçurtma
catalogue-75-big-kite = Büyük uçurtma, herhangi bir yönde
catalogue-75-small-diamond = Küçük karo
catalogue-75-full-diamond = Dolu karo
catalogue-75-floating-plus = Küçük artı, herhangi bir yerde
catalogue-75-floating-x = Küçük X, herhangi bir yerde
catalogue-75-floating-t = Küçük T, herhangi bir yerde
catalogue-75-letter-a = A harfi
catalogue-75-letter-b = B harfi
catalogue-75-letter-c = C harfi
catalogue-75-letter-d = D harfi
catalogue-75-letter-e = E harfi
catalogue-75-letter-f = F harfi
catalogue-75-letter-g = G harfi
catalogue-75-letter-h = H harfi
catalogue-75-letter-i = I harfi
catalogue-75-letter-j = J harfi
catalogue-75-letter-k = K harfi
catalogue-75-letter-l = L harfi
catalogue-75-letter-m = M harfi
catalogue-75-letter-n = N harfi
catalogue-75-letter-p = P harfi
catalogue-75-letter-r = R harfi
catalogue-75-letter-s = S harfi
catalogue-75-letter-t = T harfi
catalogue-75-letter-u = U harfi
catalogue-75-letter-v = V harfi
catalogue-75-letter-w = W harfi
catalogue-75-letter-y = Y harfi
catalogue-75-letter-z = Z harfi
catalogue-75-crazy-l = L harfi, herhangi bir yönde
catalogue-75-crazy-t = T harfi, herhangi bir yönde
catalogue-75-crazy-u = U harfi, herhangi bir yönde
catalogue-75-seven = Şanslı yedi
catalogue-75-arrow = Ok
catalogue-75-crazy-arrow = Ok, herhangi bir köşe
catalogue-75-arrowhead = Ok ucu, herhangi bir köşe
catalogue-75-pyramid = Piramit
catalogue-75-crazy-pyramid = Piramit, herhangi bir yönde
catalogue-75-stairs = Merdiven
catalogue-75-hourglass = Kum saati
catalogue-75-bow-tie = Papyon
catalogue-75-butterfly = Kelebek
catalogue-75-chequers = Dama tahtası
catalogue-75-star = Yıldız
catalogue-75-heart = Kalp
catalogue-75-smile = Gülen yüz
catalogue-75-tree = Çam ağacı
catalogue-75-cottage = Kulübe
catalogue-75-anchor = Çapa
catalogue-75-aeroplane = Uçak
catalogue-75-goblet = Kadeh
catalogue-75-crown = Taç
catalogue-75-umbrella = Şemsiye
catalogue-75-ladder = El merdiveni
catalogue-75-pinwheel = Fırıldak
catalogue-75-hash = Diyez
catalogue-75-crescent = Hilal
catalogue-75-top-hat = Silindir şapka
catalogue-90-line = Birinci çinko
catalogue-90-two-lines = İkinci çinko
catalogue-90-house = Tombala
catalogue-90-early-five = İlk beş sayı
catalogue-90-corners = Dört köşe
catalogue-90-top-line = Üst sıra
catalogue-90-middle-line = Orta sıra
catalogue-90-bottom-line = Alt sıra
catalogue-30-house = Tüm kart
catalogue-30-line = Herhangi bir sıra
catalogue-30-corners = Dört köşe

## Other names that the console takes for a pattern

