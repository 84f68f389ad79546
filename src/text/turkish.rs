//! Every message, in Turkish. No suffix follows an argument, since it would have to rhyme with it.

use super::{
    english::{Key, Section},
    table::translation,
};

translation! {
    Crash {
        CrashHeading = "Bingo Hall durdu",
        CrashExplanation = "Uygulamada bir sorun çıktı. Kayıtlı oyunlarınız duruyor: ne olur ne olmaz indirin, sonra devam etmek için sayfayı yenileyin.",
        Download = "İndir",
        Reload = "Yenile",
    }

    Inputs {
        NoCall = "En az bir sayı yazın.",
        WrongLetter = "{0}, {2} değil {1} sütunundadır.",
        OutOfRange = "{0} diye bir sayı yok: sayılar 1 ile {1} arasındadır.",
        UnknownLetter = "“{0}” geçerli değil: harfler B, I, N, G ve O’dur.",
        NoLetters = "“{0}” geçerli değil: bu oyunda sayıların harfi yoktur.",
        UnreadableCall = "“{0}” bir sayı değil. Sayıları aralarında boşluk bırakarak yazın.",
        NoCardNumber = "Önce bir kart numarası yazın.",
        BadCardNumber = "“{0}” bir kart numarası değil: 1 ile {1} arasında bir tam sayı yazın.",
        NoCardList = "Numara ya da aralık yazın, örneğin 1-40, 45.",
        Backwards = "{0}-{1} aralığı ters. İki numarayı da tam yazın, küçük olan önce gelsin.",
        UnknownCommandHelp = "Bilinmeyen komut: “{0}”. Liste için help yazın.",
        UnknownCommand = "Bilinmeyen komut: “{0}”.",
        Usage = "Şöyle yazın: {0}",
        RowWithoutName = "Ad eksik.",
        NumberAsName = "“{0}” bir ada benzemiyor. Sütunların sırasını kontrol edin.",
        TooManyCells = "Başlıktan fazla hücresi var. Virgül içeren metni tırnak içine alın.",
        TotalRow = "Bu bir kişi değil, toplam satırı gibi; atlandı.",
        GroupedDigits = "“{0}” tek kart da olabilir, birkaç kart da. Numarayı ayraçsız yazın; birkaç kart varsa her birinin önüne # koyun.",
        FileTooLarge = "2 MB sınırından büyük. Daha küçük dosyalara bölün.",
        Workbook = "Bu bir çalışma kitabı ya da arşiv, metin değil. Tablo programınızda CSV olarak kaydedip onu yükleyin.",
        NotText = "Düz metin değil. Adları ya da komutları .txt ya da .csv olarak kaydedin.",
        IsSavedGame = "Bu kayıtlı bir oyun. Oyunlarım’dan içe aktarın.",
        EmptyFile = "Boş: içinde ad ya da komut yok.",
        MixedFile = "Ad listesine benziyor ama {0}. satır bir komut. İkisini ayrı dosyalarda tutun.",
        NoHeader = "{0}. satırdaki sütunların ne olduğu belli değil. “Ad” ve kart varsa “Kart” yazan bir başlık satırı ekleyin.",
        UnclearColumn = "“{0}” sütununun ne olduğu belli değil. Bir sütuna “Ad”, kart numaralarına “Kart” yazın; bu sütunun adını değiştirin ya da onu silin.",
        UnclosedQuote = "{0}. satırdaki tırnak kapanmıyor.",
        FileRefused = "{0} yüklenmedi, hiçbir şey değişmedi. {1}",
        SaveTooLarge = "128 MB sınırından büyük.",
        NotASave = "Bozuk ya da bir Bingo Hall kaydı değil.",
        NewerSave = "Bingo Hall’un daha yeni bir sürümünden geliyor (biçim {0}). Güncellemek için internete bağlanıp sayfayı yenileyin.",
        DamagedSave = "{0}. karakterden sonrası bozuk.",
        SaveAgainstRules = "İçinde oyunun izin vermediği bir şey var. {0}",
        BadLinkValue = "Bu bağlantı hatalı: “{0}” değeri “{1}” olamaz.",
        LinkTooManyCards = "Bu bağlantı çok fazla kart istiyor: bir seferde en çok {0}.",
        DamagedPart = "Bozuk: “{0}” bölümü okunamıyor.",
    }

    Moves {
        AndUncalled = "{0} İşaretli ama çıkmadı: {1}.",
        Impossible = "Bu hamle bu oyuna uymuyor.",
        NothingToUndo = "Geri alınacak bir şey yok.",
        NothingToRedo = "Yinelenecek bir şey yok.",
        GameOver = "Bu oyun bitti, bu yüzden uygulanmadı.",
        BagEmpty = "Bütün sayılar çekildi.",
        NotCalled = "{0} henüz çıkmadı.",
        NoBingo = "Henüz bingo değil: {0} sayı eksik.",
        AndUnmarked = "{0} Bir daha bakın: çıkan bir sayıyı atlamışsınız.",
        EmptyName = "Önce bir ad yazın.",
        NameTaken = "“{0}” adı zaten kullanılıyor. Bir soyadı ya da sayı ekleyin.",
        NoSuchPerson = "“{0}” adında kimse yok.",
        WhichPerson = "Buna uyanlar: {0}. Hangisi? Adı aynen yazın.",
        CardHeld = "Kart {0} ikinci kez verilemez: sahibi {1}.",
        CardInPlay = "Kart {0} zaten oyunda.",
        FaceHeld = "Kart {0} ile kart {1} aynı sayıları taşıyor; o kartın sahibi {2}.",
        FaceInPlay = "Kart {0} ile oyundaki kart {1} aynı sayıları taşıyor.",
        CardNotInHall = "Kart {0} oyunda değil.",
        NoneOfThoseCards = "Bu numaraların hiçbiri oyunda değil; hiçbir şey değişmedi.",
        NoFreeRun = "Art arda bu kadar farklı kart bulunamadı. Daha az koçan hazırlayın.",
        BooksExist = "Bu salonun koçanları zaten var. Önce o kartları oyundan çıkarın.",
        BookGames = "Koçanda oynanan oyunun da sayfası olmalı. Oyun sayısını artırın.",
        HallNotEmpty = "Kart, çekilmiş sayı ya da sonuç varken oyun türü değişemez. Sonuçlar bölümünden yeni bir salon açın.",
        EmptyPattern = "Desende sayılı en az bir kare olmalı.",
        PrizeHasWinners = "Bu oyunda o ödülün kazananı var. Önce Yeni oyun’a basın.",
        GameAlreadyPlayed = "O oyun zaten oynandı.",
        NoNextGame = "Programda sıradaki oyun yok. Bir oyun ekleyin ya da Yeni oyun’u kullanın.",
        AlreadyEnded = "Bu oyun zaten bitirildi.",
        ClaimDoesNotStand = "Bu kart kazanmadı, bu yüzden kabul edilemez.",
        AlreadyWon = "Bu kart bu ödülü zaten kazandı.",
        OtherGamesPage = "Bu, {0}. oyunun sayfası.",
        NoTie = "Bu ödülde beraberlik yok.",
        TooFewPlayers = "Tombala en az iki kişiyle oynanır.",
        CardTaken = "Bu kartı {0} aldı. Başka bir kart seçin.",
        TiesOpen = "Tombala yapıldı. Diğerlerini bekleyin ya da seti bitirin.",
        AlreadyTaken = "Bu ödül zaten alındı. {0}",
        FirstCinkoGone = "Birinci çinkoyu {0} yaptı.",
        SecondCinkoGone = "İkinci çinkoyu {0} yaptı.",
        TombalaGone = "Tombalayı {0} yaptı.",
        SecondNeedsNumbers = "İkincisi için on sayı gerekir.",
        SecondNeedsRows = "İkincisi için iki tam sıra gerekir.",
        ClaimShortOfRows = "Henüz olmadı, {0}: {2|bir sırayı|iki sırayı} doldurmak için {1} sayı eksik.",
        PrizeLost = "{0} artık şu oyuncuda değil: {1}.",
        ClaimShort = "Henüz değil, {0}: {1} sayın eksik.",
        MostPeople = "Bir salonda en çok {0} kişi olabilir.",
        MostCards = "Bir salonda en çok {0} kart olabilir.",
        MostCharacters = "Ad, başlık ya da etiket en çok {0} karakter olabilir.",
        MostRounds = "Bir salonda en çok {0} oyun oynanır. Sonuçlar’daki “Aynı programla yeni gece”yi kullanın.",
        MostGames = "Bir programda en çok {0} oyun olabilir.",
        MostPrizes = "Bir oyunda en çok {0} ödül olabilir.",
        MostPatterns = "Bir salonda en çok {0} özel desen saklanır.",
        MostShapes = "Bir desende en çok {0} şekil olabilir.",
        MostBookCards = "Koçanlarda toplam en çok {0} kart olabilir.",
        MostRivals = "En çok {0} bilgisayar oyuncusu yarışabilir.",
        MostAtSmallTable = "Masa {0} kişiliktir. Daha fazlası için Diğer seçenekler’den “Büyük masa”yı seçin.",
        MostAtBigTable = "Büyük masaya da en çok {0} kişi oturur.",
        Thousands = "{0}.{1}",
        DidYouMean = "{0} Şunu mu demek istediniz: {1}?",
        Repeated = "{0} zaten çıktı.",
        NotApplied = "Oyun bittiği için uygulanmadı: {0}.",
        Marked = "{0} işaretlendi.",
        Added = "{0} eklendi.",
        Renamed = "{0} artık {1}.",
        Removed = "{0} çıkarıldı ({1} kartıyla birlikte).",
        Holds = "Kart {1} verildi: {0}.",
        Dealt = "{0} kart dağıtıldı.",
        CardsRemoved = "{0} kart oyundan çıkarıldı.",
        InPlay = "Oyuna girdi: {0}.",
        BingoFor = "Bingo! {0}",
        TieDrawn = "Kurada çıkan: {0}.",
        Credited = "Ödül kartla birlikte el değiştirdi: {0}.",
        LotIsOff = "Kuranın kazananı elendiği için kura geçersiz oldu.",
        CallRemoved = "{0} çekilenlerden silindi.",
        CallReplaced = "{0} yerine {1} yazıldı.",
        Withdrawn = "Artık kazanan değil: {0}.",
        NoLongerStands = "Kabul edilen bir bingo artık geçerli değil: {0}.",
        Beaten = "Daha önce kazanan olduğu için bu bingo geçersiz: {0}.",
        MoreLosses = "… ve {0} kart daha artık kazanan değil.",
        MoreWarnings = "… ve {0} tane daha.",
        MarksCleared = "Yeni oyun: bütün kartlar temizlendi.",
        GameBegun = "{0}. oyun başlıyor.",
        GameEnded = "Oyun bitti; gizli anahtar açıklandı.",
        Done = "Tamam.",
        Skipped = "Başka bir kartın aynısı olan {0} kart atlandı: {1}.",
        VerdictWin = "Kazandı!",
        VerdictLate = "Geç kalındı: kart {0}. topta tamamlanmıştı.",
        VerdictBeaten = "Geç kalındı: bu ödül {0}. topta kazanıldı.",
        Overtakes = "Bu kart daha önce tamamlandı. Kabul ederseniz ödül {0}. topta kazanandan alınır.",
        VerdictShort = "Henüz değil: {0} sayı eksik.",
        VerdictLacks = "Henüz değil. Eksik: {0}.",
        VerdictWrongShape = "Bunların hepsi çıktı ama deseni oluşturmuyor. Kazandıran bütün sayıları okutun.",
        MostRanges = "Bir listede en çok {0} numara ya da aralık olabilir.",
        ProgrammeCleared = "Program ve özel desenleriniz silindi. Geri al ile geri gelir.",
    }

    Names {
        Bingo = "Bingo",
        Tombala = "Tombala",
        Hall = "Salon",
        LayoutName = "{0} top",
        AndLast = "{0} ve {1}",
        CardsCut = "{0} … (toplam {1})",
        RowName = "{0}. satır",
        LetterColumn = "{0} sütunu",
        ColumnName = "{0}. sütun",
        DiagonalFromLeft = "sol üstten inen çapraz",
        DiagonalFromRight = "sağ üstten inen çapraz",
        CornersName = "dört köşe",
        FirstCinko = "Birinci çinko",
        SecondCinko = "İkinci çinko",
        CardName = "Kart {0}",
        HolderAndCard = "{0}, kart {1}",
        Complete = "Tamamlandı",
        Needs = "Eksik: {0}",
        NeedsMore = "{0} sayı eksik",
        PercentTiny = "%0,1’den az",
        PercentTenths = "%{0},{1}",
        PercentHuge = "%99’dan çok",
        Percent = "%{0}",
        SoManyCards = "{0} kart",
        SoManyPeople = "{0} kişi · {1}",
    }

    Replies {
        AtFileLine = "{0}, satır {1}: {2}",
        AtLine = "Satır {0}: {1}",
        GuessedEncoding = "{0} Unicode değil; windows-1254 (Türkçe ve Batı Avrupa) olarak okundu. Bir ad yanlış görünüyorsa dosyayı UTF-8 olarak kaydedin.",
        LeftOut = "… ve {0} yanıt daha gösterilmedi. Bingoların hepsi gösterildi.",
        MorePeople = "… ve {0} kişi daha. Kişiler bölümünde arayın.",
        UnnamedCards = "Oyundaki basılı kartlar: {0}",
        NobodyYet = "Henüz kimse yok.",
        NoResults = "Henüz sonuç yok. Kazananlar gece ilerledikçe burada görünür.",
        Undone = "Geri alındı.",
        Redone = "Yinelendi.",
        PickNamedFile = "Sayfa {0} dosyasını kendisi açamaz. “Dosya yükle” ile seçin ya da buraya bırakın.",
        PickFile = "Bir komut ya da ad dosyası seçin.",
        Left = "Salondan çıkıldı.",
        OfferCards = "{0} kişinin henüz kartı yok. Dağıtılsın mı?",
        NoCards = "kartı yok",
        LinesRan = "{0} satır çalıştı, {1} satır hatalı.",
        FirstFaults = "Yalnızca ilk {0} tanesi listelendi.",
        NoSuchPattern = "“{0}” adında bir desen yok. Hepsi Program bölümünde.",
        NoSuchGame = "Programda bu numarada bir oyun yok.",
        UndoInFile = "undo ve redo dosya içinde kullanılamaz.",
        LoadWithoutName = "Dosya içinde load komutuna dosya adı gerekir.",
        LoadCycle = "{0} zaten yükleniyor: dosyalar birbirini döngüyle yükleyemez.",
        LoadTooDeep = "load en çok {0} kat iç içe olabilir.",
        FileMissing = "{0} seçilmediği için atlandı.",
        TooManyLines = "Bir yüklemede en çok {0} satır çalışır; okuma burada durdu.",
        HelpAddPerson = "kişi ekler (“user” da olur)",
        HelpAddCard = "o kartı ya da yeni bir kart verir",
        HelpRenamePerson = "adı değiştirir",
        HelpRemovePerson = "kişiyi ve kartlarını çıkarır",
        HelpRemoveCard = "oyundan çıkarır",
        HelpDisplay = "kişileri ve kartları listeler",
        HelpDisplayPerson = "kişinin kartlarını listeler",
        HelpDisplayCard = "kartı işaretleriyle gösterir",
        HelpMark = "çıkan sayıları bütün kartlarda işaretler",
        HelpDraw = "top çeker",
        HelpNewGame = "işaretleri temizler",
        HelpLoad = "komut ya da ad dosyasını çalıştırır",
        HelpExit = "kaydedip çıkar",
        HelpUndo = "son adımı geri alır",
        HelpRedo = "geri alınanı yineler",
        HelpHelp = "bu listeyi gösterir",
        HelpTitle = "etkinliğe ad verir",
        HelpBalls = "oyun türünü seçer",
        HelpAddCards = "basılı kartları oyuna sokar",
        HelpDealCards = "basılacak kartlar hazırlar",
        HelpDealBooks = "basılacak koçanlar hazırlar",
        HelpKeep = "yalnızca dağıtılanları bırakır",
        HelpPlayFor = "oynanan ödülü değiştirir",
        HelpAddGame = "programa oyun ekler",
        HelpAddPrize = "son oyuna ödül ekler",
        HelpRemoveGame = "oyunu programdan çıkarır",
        HelpDeclare = "hangi kartların seslenmeden kazanacağını seçer",
        HelpCheck = "bingoyu kontrol eder",
        HelpAccept = "bingoyu kabul eder",
        HelpUnmark = "yanlış sayıyı siler",
        HelpReplace = "yanlış sayıyı düzeltir",
        HelpEndGame = "oyunu bitirir, gizli anahtarı açıklar",
        HelpNextGame = "programda ilerler",
        HelpResults = "kazananları listeler",
    }

    Results {
        ResultLine = "Oyun {0}, {1}: {2}, {3}. topta",
        ResultNotWon = "Oyun {0}, {1}: kazanan yok",
        PlayedAgain = "{0} ({1})",
        ResultsOfGame = "Oyun {0}",
        MoreResults = "… ve {0} satır daha; hepsi dışa aktarılan sonuçlarda.",
        RemarkFlagged = "artık geçerli değil",
        RemarkBeaten = "daha önce kazanan var",
        RemarkOutdrawn = "berabere kaldı, kurada kaybetti",
        ColumnGame = "Oyun",
        ColumnPattern = "Desen",
        ColumnPrize = "Ödül",
        ColumnWinner = "Kazanan",
        ColumnCard = "Kart",
        ColumnCallCount = "Kaçıncı topta",
        ColumnNote = "Not",
        ColumnCalls = "Sırayla çıkanlar",
        NotWon = "kazanan yok",
    }

    Speech {
        Digits = "sıfır bir iki üç dört beş altı yedi sekiz dokuz",
    }

    App {
        Settings = "Ayarlar",
        Saved = "Kaydedildi",
        NotSaved = "Kaydedilmedi",
        Menu = "Menü",
        MyGames = "Oyunlarım",
        NotBeingSaved = "Oyununuz kaydedilmiyor: tarayıcının depolaması engelli ya da dolu. Oynamaya devam edebilirsiniz; saklamak için dışa aktarın.",
        Export = "Dışa aktar",
        SomeUnreadable = "{0} kayıtlı oyun okunamadı. Hiçbir şey silinmedi: Oyunlarım’a bakın.",
        Dismiss = "Gizle",
        Rescued = "Bu oyunun daha ileri bir kopyası bulundu. Oyunlarım’da saklanıyor.",
        PlayedOn = "Bu oyunun daha yeni bir kopyası bulundu; oyun oradan sürüyor.",
    }

    Ball {
        CallsInOrder = "Sırayla çıkanlar",
    }

    Board {
        Board = "Tablo",
    }

    Caller {
        BallsLeft = "Makinede {0} top var",
        Draw = "Top çek",
        Ready = "Hazır",
        CallCount = "{0}. top",
        Shortcuts = "Tuşlar",
        Caller = "Çekiliş",
        AllCalls = "Çıkanlar",
        Undo = "Geri al",
        Redo = "Yinele",
        NextIn = "{0} sn kaldı",
        Pause = "Duraklat",
        AutoCall = "Otomatik",
        Voice = "Ses",
        SayAgain = "Tekrar oku",
        DrawKeys = "Boşluk, Page Down, →",
        DrawKeysDo = "Çek (sunum kumandası da olur)",
        ArrowKeysDo = "Kartta ya da tabloda gezin; Enter basar",
        ListKeysDo = "Bu listeyi göster",
        KeyboardColumn = "Tuş",
        ActionColumn = "İşlev",
    }

    Card {
        FreeCentre = "Serbest kare",
        IsMarked = "işaretli",
    }

    Componentsal {
        Close = "Kapat",
    }

    Picture {
        PlayingFor = "Hedef",
    }

    Qr {
        QrCode = "Karekod",
        BadAddress = "Telefon bu adresi açamaz. Adres https:// ya da http:// ile başlamalı ve localhost olmamalı.",
        LongAddress = "Bu adres QR kod için çok uzun: sınır {0} bayt.",
        OnLocalhost = "Bu sayfa localhost’tan geliyor; telefonlar buraya ulaşamaz, bu yüzden henüz karekod yok. Bingo Hall’un herkese açık adresini yazın.",
        PublicAddress = "Herkese açık adres",
        AddressHint = "Konukların telefonlarının Bingo Hall’u açabileceği adres. Boş bırakılırsa bu sayfanın adresi kullanılır.",
    }

    Seal {
        AfterReveal = "Gizli anahtar {0}. sayıdan sonra açıklandı; o andan sonra çekilenler güvence altında değil.",
        NoCodeOnLocalhost = "Karekod için Ayarlar’dan herkese açık adresi girin.",
        CheckDraw = "Çekilişi doğrula",
        Secret = "Gizli anahtar",
        SealShort = "Mühür {0}",
        SealHint = "Torbanın sırası ilk sayı çekilmeden belirlendi. Oyun bitince gizli anahtar açıklanır; herkes bu mühürle karşılaştırabilir. Elle girilen sayılar güvence altında değildir.",
    }

    Settings {
        Seconds = "{0} saniye",
        Pace = "İki sayı arasındaki süre",
        BrowserLanguage = "Tarayıcının dili",
        StylePlain = "Sade: “B 12”",
        StyleRepeated = "Tekrarlı: “B 12. B, bir, iki”",
        StyleNicknames = "Lakaplı (yalnızca İngilizce ve 90 top)",
        Language = "Dil",
        CallStyle = "Sayılar nasıl okunsun",
        WhichVoice = "Okuyan ses",
        NoVoices = "Bu tarayıcıda bu dil için ses görünmüyor; sayılar okunmayabilir.",
        LetterKeys = "Tek harfli klavye kısayolları",
        PhonesAndCodes = "Telefonlar ve karekodlar",
        DefaultVoice = "Tarayıcının seçimi",
    }

    Stage {
        GameAndPattern = "{0}. oyun: {1}",
        AndMore = "{0} kart daha",
    }

    BingoHelp {
        AnyRow = "Bir satır",
        AnyColumn = "Bir sütun",
        EitherDiagonal = "Bir çapraz",
        FourCorners = "Dört köşe",
        RulesDraw = "Top çek’e ya da boşluk tuşuna basın. Çıkan sayı kartınızda varsa X ile işaretlenir. Ortadaki yıldız serbesttir.",
        RulesWin = "Şunlardan birini tamamlayınca kazanırsınız ve oyun biter:",
        RulesDemo = "Deneme modunda sayıları siz seçersiniz: kartta ya da tabloda bir sayıya tıklayın veya B2 O63 I21 gibi birkaçını yazın.",
        RulesOptions = "Seçenekler’den kartı kendiniz işaretleyebilir, bilgisayarla yarışabilir ya da olasılıkları görebilirsiniz.",
    }

    Bingo {
        Mode = "Mod",
        GameMode = "Oyun",
        DemoMode = "Deneme",
        NewGame = "Yeni oyun",
        Options = "Seçenekler",
        HowToPlay = "Nasıl oynanır",
        Numbers = "Sayılar",
        Call = "Ekle",
        LineOrCorners = "Bir sıra ya da dört köşe",
        CardNumber = "Kart numarası",
        OptionsRestart = "Kartı ya da ilk iki seçeneği değiştirmek yeni bir oyun başlatır. Bu oyun Oyunlarım’da kalır.",
        MarkByHand = "Kartı kendim işaretleyip “Bingo!”ya basayım",
        Rivals = "Yarışacak bilgisayar oyuncusu",
        ShowOdds = "Olasılıkları göster",
        PlayCard = "Bu kartla oyna",
    }

    BingoOdds {
        NextBall = "Sıradaki top",
        WithinBalls = "{0} top içinde",
        Odds = "Bingo olasılığı",
        ChanceByCall = "Top sayısına göre",
        OddsHint = "Çıkan sayılara göre tam olarak hesaplandı.",
        OddsWithoutRivals = "Bir rakip daha önce bitirebilir.",
    }

    BingoTable {
        ComputerName = "Bilgisayar {0}",
        BingoShout = "Bingo!",
        RivalWins = "{0} bingo yaptı.",
        TapToMark = "İşaretlemek için dokunun",
        DemoPrompt = "Çekmek için bir sayıya tıklayın",
        DrawPrompt = "Başlamak için top çekin",
        AwayOn = "{1} için {0} eksik: {2}",
    }

    Check {
        BallsField = "Oyundaki top sayısı: 75, 90 ya da 30",
        Check = "Doğrula",
        CheckHint = "Mührün tutması, sıranın ilk toptan önce belirlendiğini kanıtlar; oyunu yönetenin sıraya önceden bakmadığını kanıtlamaz. Elle girilen ya da gizli anahtar açıklandıktan sonra çekilen sayılar güvence altında değildir.",
        BadBalls = "Oyunda 75, 90 ya da 30 top olur; “{0}” olmaz.",
        BadSecret = "Gizli anahtar 64 karakter olmalı: 0-9 rakamları ve a-f harfleri.",
        NoCallsToCheck = "Çıkan sayılar girilmedi. Sıranın tamamı aşağıda.",
        CallsFollow = "Çıkan {0} sayının hepsi mühürlü sıraya uyuyor.",
        FirstCallsFollow = "Sayılar mühürlü sıraya uyuyor, ancak bu {1} sayının yalnızca ilk {0} tanesi için geçerli: diğerleri gizli anahtar gösterildikten sonra çıktı.",
        CallsLeave = "Sıra {0}. topta bozuluyor: {2} çıkmalıydı, {1} çıkmış.",
        CompareSeal = "Bu mührü ilk toptan önce gösterilenle karşılaştırın:",
        WholeOrder = "Sıranın tamamı",
        WhyLeave = "Oyunu yönetenin elle girdiği ya da düzelttiği bir sayı da buna yol açar. Oradan sonrası güvence altında değildir.",
        CheckIntro = "Oyun bitince gizli anahtarı açıklanır. Onunla herkes, topların sırasının önceden belirlendiğini doğrulayabilir.",
    }

    Games {
        NoGames = "Henüz kayıtlı oyun yok. Oynadıkça her hamle buraya kaydedilir.",
        Import = "Oyunu içe aktar",
        GamesHint = "Oyunlar yalnızca bu tarayıcıda durur. “Tümünü dışa aktar”, saklayabileceğiniz ya da başka bir cihazda içe aktarabileceğiniz tek bir dosya oluşturur.",
        ShowMore = "Daha fazla göster",
        Imported = "{0} içe aktarıldı.",
        NotImported = "{0} yüklenmedi. {1}",
        Importing = "İçe aktarılıyor…",
        Restored = "{0} içe aktarıldı: {1} oyun eklendi, {2} oyun zaten vardı.",
        BackupDamaged = "{0} dosyasında {1} bozuk satır var; bunlar içe aktarılamadı.",
        BackupCutOff = "{0} yarım kalmış; bazı oyunlar eksik olabilir.",
        ExportAll = "Tümünü dışa aktar",
        SearchGames = "Ad, oyuncu ya da tarihle ara",
        Searching = "Aranıyor…",
        SoManyGames = "{0} oyun",
        SelectGame = "Seç",
        SelectAll = "Tümünü seç",
        DeleteSelected = "Seçilenleri sil",
        DeleteSeveral = "Bu {0} oyun silinsin mi?",
        Deleted = "{0} oyun silindi.",
        OpenElsewhere = "{0} oyun başka bir sekmede açık olduğu için silinmedi. Önce o sekmeyi kapatın.",
        PartialLibrary = "Tarayıcının veritabanı yanıt vermiyor; eski oyunlar bu listede ve dışa aktarılan dosyada eksik olabilir. Sayfayı yenileyip yeniden deneyin.",
        DeleteFailed = "Tarayıcının veritabanı silmeyi reddetti; oyun geri gelebilir. Sayfayı yenileyip yeniden deneyin.",
        Unreadable = "Okunamayan kayıt",
        KeptAsItIs = "{0} Olduğu gibi saklanıyor.",
        Resume = "Devam et",
        Rename = "Adlandır",
        Delete = "Sil",
        Name = "Ad",
        Save = "Kaydet",
        DeleteQuestion = "Bu oyun silinsin mi?",
        DeleteHint = "Bu işlem geri alınamaz.",
        Keep = "Vazgeç",
    }

    HallCards {
        NotInPlay = "Oyunda değil",
        CardsInPlay = "Oyundaki kartlar",
        Closest = "Kazanmaya en yakınlar",
        NothingFound = "Aramaya uyan bir şey yok.",
        LookAtCard = "Kontrol et: kart {0}",
        MoreToSearch = "… ve {0} tane daha. Bulmak için arayın.",
        Welcome = "Kartlarınızı hazırlayın",
        WelcomeHint = "Konuklarınız için kart yazdırın ya da kişileri adıyla ekleyin. Hazır kartlarla oynuyorsanız hazırlık gerekmez: top çekmeye başlayın.",
        MakeCards = "Basılacak kart hazırla",
        AddPeople = "Kişileri ekle",
        LoadExample = "Örnek yükle",
    }

    HallClaims {
        CheckClaim = "Kartı kontrol et",
        ReadOut = "Konuğun okuduğu sayılar",
        CheckNumbers = "Sayıları kontrol et",
        StrangerCard = "Kart {0} oyunda değil. Numara yanlış duyulmuş olabilir mi?",
        WinnerName = "Kazananın adı",
        AcceptLate = "Yine de kabul et",
        Accept = "Kabul et",
        ConfirmValues = "Bu sayıları konuğa okutun: kart numarası yanlış duyulduysa başka bir karta bakıyor olabilirsiniz.",
        PlayOn = "Oyuna dön",
    }

    HallCorrections {
        WrongCall = "Yanlış sayı",
        RightCall = "Doğrusu",
        ReplaceIt = "Değiştir",
        RemoveIt = "Yalnızca sil",
        CorrectHint = "Bütün kartlar yeniden işaretlenir. Artık geçerli olmayan, kabul edilmiş bir bingo varsa gösterilir.",
        OneCallOnly = "Her alana tek bir sayı yazın.",
    }

    HallLayout {
        ShopCard = "Satın alınmış kart",
        CorrectCall = "Sayı düzelt",
        EndGame = "Oyunu bitir",
        LeaveMirror = "Masaya dön",
        NextGame = "Sonraki oyun",
        Cards = "Kartlar",
        People = "Kişiler",
        Programme = "Program",
        Results = "Sonuçlar",
        FindPersonOrCard = "Kişi ya da kart ara",
        Sections = "Bölümler",
        Person = "Kişi",
        CodesForPhones = "Telefon karekodları",
        ChoosePattern = "Desen seçin",
        Planner = "Ne kadar sürer?",
        SecondWindow = "İkinci bir pencere aç",
        SecondWindowHint = "Ekranınızı genişleten bir projektör için: pencereyi oraya sürükleyip Tam ekran’a basın.",
        FillWindow = "Bu pencereyi kapla",
        FillWindowHint = "Ekranınızı aynalayan bir TV için: konuklar yalnızca oyunu görür; top çekme ve kart kontrolü sizde kalır.",
    }

    Hall {
        PopupBlocked = "Tarayıcı yeni pencereyi engelledi. Bu sayfa için açılır pencerelere izin verip yeniden deneyin.",
        NewHallBegun = "Bu yeni bir salon. Önceki, sonuçlarıyla birlikte Oyunlarım’da.",
    }

    HallPeople {
        WhichHandedOut = "Hangileri dağıtıldı?",
        AddPerson = "Kişi ekle",
        PeopleHint = "Ad girmek şart değil. Çok kişi için her satırında bir ad olan bir dosya yükleyin ya da buraya bırakın.",
        DealEach = "Birer kart dağıt",
        DealCard = "Kart ver",
        Edit = "Düzenle",
        TakeCard = "Geri al: kart {0}",
        GiveWhich = "Verilecek kart (yeni bir kart için boş bırakın)",
        GiveCard = "Kartı ver",
        Finish = "Bitti",
    }

    HallPhones {
        BookName = "Koçan {0}",
        FirstCardsOnly = "Bu karekodda yalnızca ilk {0} kart var.",
        Previous = "Önceki",
        Next = "Sonraki",
        AlsoOnScreen = "Bu karekod büyük ekranda da görünür.",
    }

    HallPicker {
        SearchPatterns = "Desenlerde ara",
        AboutCalls = "yaklaşık {0} top",
        LengthsFor = "Tipik süreler {0} kart için benzetimle bulundu.",
        ShowAllPatterns = "{0} desenin hepsini göster",
        MakeOwn = "Kendi deseninizi çizin",
    }

    HallPlanner {
        Simulating = "Hesaplanıyor…",
        NightTotal = "Bütün gece: yaklaşık {0} top, yani {1}. Kontroller ve molalar için pay bırakın.",
        PlannerHint = "{1} kartla oynanan {0} oyunluk benzetime dayanan tahminler.",
        Minutes = "{0} dakika",
        Outlook = "Tipik olarak {0}. topta, çoğunlukla {1} ile {2} arasında kazanılır: oyunun başından yaklaşık {3} sonra. Beraberlik olasılığı: {4}.",
        WinningCall = "Kaçıncı topta kazanılıyor",
    }

    HallPrinting {
        NewCards = "Yeni kartlar",
        Books = "Koçanlar",
        AlreadyPrinted = "Basılı kartlar",
        BadCount = "1 ile {0} arasında bir tam sayı yazın.",
        HowManyCards = "Kaç kart",
        WholeStrips = "Kartlar altılık şeritler hâlinde basılır.",
        MakeBatch = "Kartları hazırla",
        BatchHint = "Kartlar ad gerekmeden hemen oyuna girer. Ardından kâğıdı seçip yazdırırsınız.",
        HowManyBooks = "Kaç koçan",
        GamesPerBook = "Her birinde kaç oyun",
        MakeBooks = "Koçanları hazırla",
        BooksHint = "Koçanda programdaki her oyun için bir sayfa vardır; yalnızca oynanan oyunun sayfası geçerlidir.",
        NumbersOrRanges = "Numaralar ya da aralıklar",
        PrintedHint = "Daha önce bastığınız kartları numaralarıyla oyuna sokun.",
        PutInPlay = "Bunları oyuna sok",
        OnlyThese = "Yalnızca bunlar dağıtıldı",
        OnlyTheseBooks = "Yalnızca bu koçanlar dağıtıldı",
        TakeOut = "Bunları oyundan çıkar",
        PrintExisting = "Bu salondaki {0} kartı yazdır",
    }

    HallProgramme {
        EventTitle = "Etkinliğin adı",
        About75 = "5 × 5 kartlar, çok sayıda desen.",
        About90 = "Tombaladaki gibi 3 × 9 kartlar.",
        About30 = "3 × 3 kartlar; kısa oyunlar ve zor görenler için.",
        KindOfGame = "Oyun türü",
        OpenPrizeHint = "Bu ödül açık kalır; biri kazandıktan sonra da oyun sürebilir. Birkaç oyun ya da art arda ödüller için oyun ekleyin.",
        DeclareNamed = "İsimli kartlarda otomatik, diğerlerinde konuk seslenince",
        DeclareAll = "Bütün kartlarda otomatik",
        DeclareNone = "Yalnızca konuk seslenince",
        AddGame = "Oyun ekle",
        WhoDeclares = "Kazananı kim açıklar",
        GameName = "{0}. oyun",
        Played = "Oynandı",
        Now = "Şimdi",
        AddPrize = "Ödül ekle",
        MoveLater = "Sonraya al",
        PrizeFor = "Ödül: {0}",
        PrizeExample = "Ödül, örneğin bir kutu çikolata",
    }

    HallResults {
        ExportCsv = "CSV olarak indir",
        PrintResults = "Sonuçları yazdır",
        RunAgain = "Aynı programla yeni gece",
        NewHall = "Boş bir salon aç",
    }

    HallSketchpad {
        Square = "{0}. satır, {1}. sütun",
        AsDrawn = "Çizildiği gibi",
        AnyRotation = "Her yönde",
        Anywhere = "Her yerde",
        WhereItCounts = "Nerede geçerli",
        PatternName = "Desenin adı",
        SavePattern = "Deseni kaydet",
    }

    HallTerminal {
        PastedText = "Yapıştırılan metin",
        Loading = "Yükleniyor",
        SkipFile = "Onsuz devam et",
        Command = "Komut",
        CommandHint = "Bir komut ya da help yazın",
        Console = "Konsol",
        RunCommand = "Çalıştır",
        LoadFile = "Dosya yükle",
        Stop = "Durdur",
        StillLoading = "Bir dosya yüklenmekte olduğu için uygulanmadı. Bekleyin ya da Durdur’a basın.",
        LoadLeft = "Salondan çıktığınız için yükleme durduruldu. Yüklenen kısmı geri alabilirsiniz.",
        EarlierLines = "Önceki {0} satır artık gösterilmiyor. Bütün kazananlar Sonuçlar’da.",
    }

    HallWinners {
        AllWon = "Bu oyunun bütün ödülleri alındı. Salon hazır olunca Sonraki oyun’a basın.",
        NightOver = "Programın son ödülüydü. Gecenin tamamı Sonuçlar bölümünde.",
        Shared = "Bu ödülü {0} kişi paylaşıyor.",
        PickByLot = "Kura çek",
        MoreWinners = "… ve {0} kazanan daha; hepsi dışa aktarılan sonuçlarda.",
        Withdraw = "Bingoyu iptal et",
        AwardAnyway = "Yine de ödül ver",
        HasLeftPlay = "Bu kart oyundan çıkarıldı. İptal etmezseniz kazanan olarak kalır.",
        WonOnCall = "{0}. topta",
        OpenAgain = "Bu ödülün kazananı kalmadı; yeniden oynanıyor.",
        FlaggedClaims = "Geçerli olmayan bingolar",
    }

    Home {
        HomeHeading = "Ne oynayalım?",
        HomeHint = "Hesap gerekmez. Her hamle bu cihaza kaydedilir.",
        WorksOffline = "İnternetsiz oynamaya hazır.",
        AboutBingo = "Bir kart, 75 top. Tek başınıza ya da bilgisayara karşı, bir sırayı doldurana dek çekin.",
        PlayBingo = "Bingo oyna",
        AboutTombala = "Yılbaşı gecelerinin oyunu; bütün aile tek ekranın başında.",
        PlayTombala = "Tombala oyna",
        AboutHall = "Bingo gecesi düzenleyin: kart yazdırın, top çekin, büyük ekrana yansıtın, kazananı kontrol edin.",
        OpenHall = "Salonu aç",
        ResumeGame = "Devam et: {0}",
    }

    Pages {
        NotFoundHint = "Bu adreste bir şey yok. Oyunlarınız yerinde duruyor.",
        GoHome = "Ana sayfaya git",
        BigScreen = "Büyük ekran",
        YourCard = "Kartınız",
        PrintCards = "Kart yazdır",
        NotFound = "Sayfa bulunamadı",
    }

    Phone {
        MarksNotSaved = "İşaretleriniz kaydedilmiyor; bu sayfayı yenilemeyin.",
        PhoneHint = "İşaretlemek için sayıya dokunun. Kazanınca seslenin ve kart numaranızı okuyun.",
        ClearMarks = "İşaretleri temizle",
    }

    Print {
        BackToHall = "Salona dön",
        PrintPart = "{0}. bölüm: {1} kart",
        PrintInParts = "Bir seferde en çok {0} kart yazdırılabilir. Bu {1} kartı bölüm bölüm yazdırın; sıradaki için buraya dönün.",
        OnePerPage = "1 (büyük punto)",
        PerPage = "Sayfa başına kart",
        Paper = "Kâğıt",
        WithQr = "Kartı telefonda açan bir karekod ekle",
        Print = "Yazdır",
        PrintSummary = "{1} sayfada {0} kart: {2}",
        BookPage = "Koçan {0}, oyun {1}",
        SpareTicket = "Oyunda değil",
    }

    Progress {
        SoManyCalls = "{0} sayı çekildi",
        Finished = "bitti",
        WonBy = "kazanan: {0}",
        You = "siz",
        NotStarted = "başlamadı",
        SetName = "{0}. set",
    }

    Screen {
        FullScreen = "Tam ekran",
        WaitingForHall = "Salon bekleniyor. Salonu bu tarayıcının başka bir penceresinde açın.",
    }

    Tombala {
        PlayerName = "Oyuncu {0}",
        ShowChances = "Kazanma şansını göster",
        BadPick = "1 ile 10 arasında bir kart numarası yazın.",
        StampsLeft = "Torbada {0} pul var",
        DrawStamp = "Pul çek",
        TapToCover = "Çıkan sayılarınızı dokunarak kapatın.",
    }

    TombalaPlay {
        SetOver = "Set bitti.",
        AnyoneElse = "Başka var mı?",
        AnyoneElseHint = "Hâlâ kapatıp seslenebilirsiniz.",
        ComputerPaused = "{0} bekliyor.",
        CorrectStampHint = "Bu setin bütün ödülleri yeniden hesaplanır.",
        ComputerTurn = "Çekme sırası: {0}.",
        YourTurn = "Sıra sende, {0}.",
        CinkoShout = "Çinko!",
        TombalaShout = "Tombala!",
        MatchOver = "Maç bitti.",
    }

    TombalaScores {
        PrizeWon = "{0}: {1}, {2} numaralı pulla (+{3})",
        MatchWon = "{0}, {1} puanla maçı kazandı!",
        MatchShared = "{0}, {1} puanla maçı birlikte kazandı!",
        RematchSame = "Aynı kartlarla rövanş",
        RematchNew = "Yeni kartlarla rövanş",
        SetSummary = "{0}. set bitti",
        NextSet = "Sonraki set",
        BagIsEmpty = "Torba boşaldı. Son çinko ve tombalalarınızı söyleyin.",
        EndSet = "Seti bitir",
        Scores = "Puanlar",
        Total = "Toplam",
        Chance = "Şans*",
        ChanceHint = "*Bu sette tombala yapma şansı: benzetimle bulunmuş bir tahmin. Beraberlik herkese sayılır.",
    }

    TombalaSetup {
        AnyFive = "Herhangi 5, sonra 10 sayı",
        FullRows = "Bir sıra, sonra iki sıra",
        WhoPlays = "Kimler oynuyor?",
        AddPlayer = "Oyuncu ekle",
        AddComputer = "Bilgisayar ekle",
        CinkoRule = "Çinko nasıl olur",
        Start = "Başla",
        MoreOptions = "Diğer seçenekler",
        SeatName = "{0}. oyuncunun adı",
        Computer = "Bilgisayar",
        RemoveNamed = "Çıkar: {0}",
        OptionClaims = "Sayılarımızı kendimiz kapatıp çinkoyu kendimiz söyleyelim",
        OptionRealBag = "Gerçek torba: çıkan pulu tıklayın ya da yazın",
        OptionOneSet = "Üç değil, tek set",
        OptionBigTable = "Büyük masa: en çok on oyuncu",
        OptionFixedCaller = "Hep aynı kişi çeksin",
        WhoCalls = "Torba kimde dursun",
        AllPicked = "Herkes kartını seçti",
        PickPrompt = "{0}, bir kart seç",
        ChangePick = "Vazgeçmek için kartınıza dokunun.",
        PickHint = "Ya da Başla’ya bas, kartlar rastgele dağıtılsın.",
        Pick = "Seç",
        RulesRows = "Bir sırayı ilk dolduran birinci çinkoyu yapar: 5 puan. İki sırayı ilk dolduran ikinci çinkoyu yapar: 10 puan.",
        RulesCounts = "Herhangi 5 sayısı ilk çıkan birinci çinkoyu yapar: 5 puan. 10 sayısı ilk çıkan ikinci çinkoyu yapar: 10 puan.",
        RulesStamps = "Herkesin 15 sayılık bir kartı vardır. Torbadaki 90 puldan sırayla çekilir.",
        RulesTombala = "15 sayısının hepsi ilk çıkan tombala yapar: 15 puan alır ve set biter. Aynı pulla ulaşanların hepsi tam puan alır. Toplamı en yüksek olan maçı kazanır.",
        RulesClaims = "Sayılarınızı dokunarak kapatın ve kendi Çinko! ya da Tombala! düğmenize basın. Sıradaki pul çekilene kadar başkaları da size ortak olabilir.",
    }

    Session {
        LastGameUnreadable = "Son oyununuz açılamadı, bu yeni bir oyun. Eskisi Oyunlarım’da saklanıyor. {0}",
        PlayHere = "Burada oyna",
        OtherTab = "Bu oyun başka bir sekmede oynanıyor. Burada izliyorsunuz.",
        CopyName = "Başka sekmeden kopya",
        TabsClashed = "İki sekmede aynı anda oynandı. Kullanılmayan sürüm Oyunlarım’da kopya olarak saklanıyor.",
    }
}
