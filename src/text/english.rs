//! Every message, in English. `{0}` is the first argument, and `{0|card|cards}` picks a word by it.

use super::table::messages;

messages! {
    Crash {
        CrashHeading = "Bingo Hall has stopped",
        CrashExplanation = "Something went wrong inside the app. Your saved games are still here: download them to be safe, then reload to carry on.",
        Download = "Download",
        Reload = "Reload",
    }

    Inputs {
        NoCall = "Type at least one number.",
        WrongLetter = "{0} is under {1}, not {2}.",
        OutOfRange = "There is no {0}: the numbers go from 1 to {1}.",
        UnknownLetter = "“{0}” is not a call: the letters are B, I, N, G and O.",
        NoLetters = "“{0}” is not a call: this game has numbers without letters.",
        UnreadableCall = "“{0}” is not a call. Type numbers with spaces between them.",
        NoCardNumber = "Type a card number first.",
        BadCardNumber = "“{0}” is not a card number: use a whole number from 1 to {1}.",
        NoCardList = "Type numbers or ranges, such as 1-40, 45.",
        Backwards = "The range {0}-{1} runs backwards. Write both numbers in full, the lower first.",
        UnknownCommandHelp = "Unknown command “{0}”. Type help for the list.",
        UnknownCommand = "Unknown command “{0}”.",
        Usage = "Write it as: {0}",
        RowWithoutName = "The name is missing.",
        NumberAsName = "“{0}” does not look like a name. Check the order of the columns.",
        TooManyCells = "It has more cells than the header. Put quotes around text that has a comma.",
        TotalRow = "This looks like a total, not a person, so it was left out.",
        GroupedDigits = "“{0}” could be one card or several. Write a number without separators, and several with # before each.",
        FileTooLarge = "It is larger than the limit of 2 MB. Split it into smaller files.",
        Workbook = "It is a workbook or an archive, not text. In your spreadsheet, save it as CSV and load that.",
        NotText = "It is not plain text. Save the names or commands as a .txt or .csv file.",
        IsSavedGame = "It is a saved game. Import it under My games.",
        EmptyFile = "It is empty: it has no names and no commands.",
        MixedFile = "It looks like a list of names, but line {0} is a command. Keep them in separate files.",
        NoHeader = "It is not clear what the columns on line {0} hold. Add a header row with “Name” and, if there are cards, “Card”.",
        UnclearColumn = "It is not clear what the column “{0}” holds. Head one column “Name” and the card numbers “Card”, and rename or remove this one.",
        UnclosedQuote = "A quote on line {0} is never closed.",
        FileRefused = "{0} was not loaded, and nothing was changed. {1}",
        SaveTooLarge = "It is larger than the limit of 128 MB.",
        NotASave = "It is damaged, or is not a Bingo Hall save.",
        NewerSave = "It comes from a newer version of Bingo Hall (format {0}). Go online and reload to update.",
        DamagedSave = "It is damaged after {0} characters.",
        SaveAgainstRules = "It holds something that the game does not allow. {0}",
        BadLinkValue = "This link is not right: “{0}” cannot be “{1}”.",
        LinkTooManyCards = "This link asks for too many cards: the limit is {0} at a time.",
        DamagedPart = "It is damaged: its part “{0}” cannot be read.",
    }

    Moves {
        AndUncalled = "{0} Marked but not called: {1}.",
        Impossible = "That move does not fit this game.",
        NothingToUndo = "There is nothing to undo.",
        NothingToRedo = "There is nothing to redo.",
        GameOver = "This game is over, so that was not applied.",
        BagEmpty = "Every number has been called.",
        NotCalled = "{0} has not been called.",
        NoBingo = "Not a bingo yet: you need {0} more.",
        AndUnmarked = "{0} Look again: you have missed a called number.",
        EmptyName = "Type a name first.",
        NameTaken = "The name “{0}” is already taken. Add a surname or a number.",
        NoSuchPerson = "There is no person called “{0}”.",
        WhichPerson = "That matches {0}. Which one? Type the name exactly.",
        CardHeld = "Card {0} is a duplicate: {1} already holds it.",
        CardInPlay = "Card {0} is a duplicate: it is already in play.",
        FaceHeld = "Card {0} is a duplicate: it has the same face as card {1}, which {2} holds.",
        FaceInPlay = "Card {0} is a duplicate: it has the same face as card {1}, which is in play.",
        CardNotInHall = "Card {0} is not in play.",
        NoneOfThoseCards = "None of those numbers is in play, so nothing was changed.",
        NoFreeRun = "So many different cards in a row could not be found. Make fewer books.",
        BooksExist = "This Hall already has books. Take their cards out of play first.",
        BookGames = "A book needs a page for the game being played. Give it more games.",
        HallNotEmpty = "The kind of game cannot change once there are cards, calls or results. Start a new Hall under Results.",
        EmptyPattern = "A pattern needs at least one numbered square.",
        PrizeHasWinners = "This game already has a winner for that prize. Press New game first.",
        GameAlreadyPlayed = "That game has already been played.",
        NoNextGame = "The programme has no next game. Add one, or use New game.",
        AlreadyEnded = "This game has already been ended.",
        ClaimDoesNotStand = "That card has not won, so the claim cannot be accepted.",
        AlreadyWon = "That card is already a winner of this prize.",
        OtherGamesPage = "This is game {0}’s page.",
        NoTie = "That prize is not tied.",
        TooFewPlayers = "Tombala needs at least two players.",
        CardTaken = "{0} already has that card. Pick another.",
        TiesOpen = "The tombala is made. Let the others claim, or end the set.",
        AlreadyTaken = "That prize has already been won. {0}",
        FirstCinkoGone = "The first çinko has gone to {0}.",
        SecondCinkoGone = "The second çinko has gone to {0}.",
        TombalaGone = "The tombala has gone to {0}.",
        SecondNeedsNumbers = "The second takes ten numbers.",
        SecondNeedsRows = "The second takes two full rows.",
        ClaimShortOfRows = "Not yet, {0}: cover {1} more drawn {1|number|numbers} to fill {2|a row|two rows}.",
        PrizeLost = "{0} no longer goes to {1}.",
        ClaimShort = "Not yet, {0}: cover {1} more drawn {1|number|numbers}.",
        MostPeople = "A Hall holds at most {0} people.",
        MostCards = "A Hall holds at most {0} cards.",
        MostCharacters = "A name, title or label can have at most {0} characters.",
        MostRounds = "A Hall holds at most {0} games. Use “Run this night again” under Results.",
        MostGames = "A programme has at most {0} games.",
        MostPrizes = "A game has at most {0} prizes.",
        MostPatterns = "A Hall keeps at most {0} patterns of your own.",
        MostShapes = "A pattern has at most {0} shapes.",
        MostBookCards = "Books can hold at most {0} cards in all.",
        MostRivals = "At most {0} computer players can race.",
        MostAtSmallTable = "The table seats {0} players. For more, choose “Big table” under More options.",
        MostAtBigTable = "Even the big table seats at most {0} players.",
        Thousands = "{0},{1}",
        DidYouMean = "{0} Did you mean {1}?",
        Repeated = "{0} has already been called.",
        NotApplied = "Not applied, since the game was already won: {0}.",
        Marked = "Marked {0}.",
        Added = "Added {0}.",
        Renamed = "{0} is now called {1}.",
        Removed = "Removed {0} and {1} {1|card|cards}.",
        Holds = "{0} now holds card {1}.",
        Dealt = "Dealt {0} {0|card|cards}.",
        CardsRemoved = "Removed {0} {0|card|cards} from play.",
        InPlay = "Put in play: {0}.",
        BingoFor = "Bingo! {0}",
        TieDrawn = "The lot falls on: {0}.",
        Credited = "The win goes with the card: {0}.",
        LotIsOff = "The lot no longer counts, since its winner is out.",
        CallRemoved = "Removed the call {0}.",
        CallReplaced = "Replaced {0} with {1}.",
        Withdrawn = "No longer a winner: {0}.",
        NoLongerStands = "An accepted claim no longer stands: {0}.",
        Beaten = "An earlier win beats this claim: {0}.",
        MoreLosses = "… and {0} more no longer {0|wins|win}.",
        MoreWarnings = "… and {0} more.",
        MarksCleared = "New game: every card is clear.",
        GameBegun = "Game {0} begins.",
        GameEnded = "The game has ended, and its secret is shown.",
        Done = "Done.",
        Skipped = "Skipped {0} duplicate {0|card|cards}: {1}.",
        VerdictWin = "It wins!",
        VerdictLate = "Late: it was already complete on call {0}.",
        VerdictBeaten = "Too late: this prize was won on call {0}.",
        Overtakes = "It was complete first, so accepting it takes the prize from the winner of call {0}.",
        VerdictShort = "Not yet: it lacks {0} more.",
        VerdictLacks = "Not yet: it lacks {0}.",
        VerdictWrongShape = "These were all called, but they cannot make the pattern. Ask for every winning number.",
        MostRanges = "A list can have at most {0} numbers or ranges.",
        ProgrammeCleared = "The programme and your own patterns were cleared. Undo brings them back.",
    }

    Names {
        Bingo = "Bingo",
        Tombala = "Tombala",
        Hall = "Hall",
        LayoutName = "{0} balls",
        AndLast = "{0} and {1}",
        CardsCut = "{0} … ({1} in all)",
        RowName = "row {0}",
        LetterColumn = "column {0}",
        ColumnName = "column {0}",
        DiagonalFromLeft = "diagonal from the top left",
        DiagonalFromRight = "diagonal from the top right",
        CornersName = "four corners",
        FirstCinko = "First çinko",
        SecondCinko = "Second çinko",
        CardName = "Card {0}",
        HolderAndCard = "{0}, card {1}",
        Complete = "Complete",
        Needs = "Needs {0}",
        NeedsMore = "Needs {0} more",
        PercentTiny = "under 0.1%",
        PercentTenths = "{0}.{1}%",
        PercentHuge = "over 99%",
        Percent = "{0}%",
        SoManyCards = "{0} {0|card|cards}",
        SoManyPeople = "{0} {0|person|people} · {1}",
    }

    Replies {
        AtFileLine = "{0}, line {1}: {2}",
        AtLine = "Line {0}: {1}",
        GuessedEncoding = "{0} is not Unicode, so it was read as windows-1254 (Turkish and Western European). If a name looks wrong, save it as UTF-8.",
        LeftOut = "… and {0} more {0|answer is|answers are} left out. Every bingo is shown.",
        MorePeople = "… and {0} more. Search for them under People.",
        UnnamedCards = "Printed cards in play: {0}",
        NobodyYet = "Nobody is here yet.",
        NoResults = "No results yet. Winners appear here as the night goes on.",
        Undone = "Undone.",
        Redone = "Redone.",
        PickNamedFile = "A page cannot open {0} by itself. Pick it with “Load a file”, or drop it here.",
        PickFile = "Pick a file of commands or names.",
        Left = "Left the Hall.",
        OfferCards = "{0} {0|person has|people have} no card yet. Deal some?",
        NoCards = "no cards",
        LinesRan = "{0} {0|line|lines} ran, {1} failed.",
        FirstFaults = "Only the first {0} are listed.",
        NoSuchPattern = "There is no pattern called “{0}”. The Programme tab shows them all.",
        NoSuchGame = "The programme has no game with that number.",
        UndoInFile = "undo and redo cannot be used inside a file.",
        LoadWithoutName = "Inside a file, load needs the name of a file.",
        LoadCycle = "{0} is already being loaded: files cannot load each other in a cycle.",
        LoadTooDeep = "load can be nested at most {0} deep.",
        FileMissing = "{0} was not picked, so it was skipped.",
        TooManyLines = "One load runs at most {0} lines, so the reading stopped here.",
        HelpAddPerson = "adds a person (“user” works too)",
        HelpAddCard = "gives that card, or a fresh one",
        HelpRenamePerson = "changes a name",
        HelpRemovePerson = "removes a person and their cards",
        HelpRemoveCard = "takes out of play",
        HelpDisplay = "lists people and cards",
        HelpDisplayPerson = "lists a person’s cards",
        HelpDisplayCard = "shows any card with its marks",
        HelpMark = "marks called numbers on every card",
        HelpDraw = "draws a ball",
        HelpNewGame = "clears the marks",
        HelpLoad = "runs a file of commands or names",
        HelpExit = "saves and leaves",
        HelpUndo = "takes back the last step",
        HelpRedo = "does it again",
        HelpHelp = "shows this list",
        HelpTitle = "names the event",
        HelpBalls = "chooses the kind of game",
        HelpAddCards = "puts printed cards in play",
        HelpDealCards = "makes a batch to print",
        HelpDealBooks = "makes books to print",
        HelpKeep = "keeps only those handed out",
        HelpPlayFor = "changes the present prize",
        HelpAddGame = "adds a game to the programme",
        HelpAddPrize = "adds a prize to the last game",
        HelpRemoveGame = "removes it from the programme",
        HelpDeclare = "chooses which cards win without a shout",
        HelpCheck = "checks a claim",
        HelpAccept = "accepts a claim",
        HelpUnmark = "removes a wrong call",
        HelpReplace = "corrects a wrong call",
        HelpEndGame = "ends the game and shows its secret",
        HelpNextGame = "moves on in the programme",
        HelpResults = "lists the winners",
    }

    Results {
        ResultLine = "Game {0}, {1}: {2}, on call {3}",
        ResultNotWon = "Game {0}, {1}: not won",
        PlayedAgain = "{0} ({1})",
        ResultsOfGame = "Game {0}",
        MoreResults = "… and {0} more, listed in the exported results.",
        RemarkFlagged = "no longer stands",
        RemarkBeaten = "an earlier win beats it",
        RemarkOutdrawn = "tied, and lost the lot",
        ColumnGame = "Game",
        ColumnPattern = "Pattern",
        ColumnPrize = "Prize",
        ColumnWinner = "Winner",
        ColumnCard = "Card",
        ColumnCallCount = "Call count",
        ColumnNote = "Note",
        ColumnCalls = "Calls in order",
        NotWon = "not won",
    }

    Speech {
        Digits = "zero one two three four five six seven eight nine",
    }

    App {
        Settings = "Settings",
        Saved = "Saved",
        NotSaved = "Not saved",
        Menu = "Menu",
        MyGames = "My games",
        NotBeingSaved = "Your game is not being saved: this browser’s storage is blocked or full. You can play on; export the game to keep it.",
        Export = "Export",
        SomeUnreadable = "{0} saved {0|game|games} could not be read. Nothing was deleted: see My games.",
        Dismiss = "Dismiss",
        Rescued = "A later copy of this game was found. It is kept under My games.",
        PlayedOn = "A later copy of this game was found, and play goes on from it.",
    }

    Ball {
        CallsInOrder = "Calls in order",
    }

    Board {
        Board = "Board",
    }

    Caller {
        BallsLeft = "{0} left in the machine",
        Draw = "Draw",
        Ready = "Ready",
        CallCount = "Call {0}",
        Shortcuts = "Keys",
        Caller = "Caller",
        AllCalls = "All calls",
        Undo = "Undo",
        Redo = "Redo",
        NextIn = "Next in {0} s",
        Pause = "Pause",
        AutoCall = "Auto-call",
        Voice = "Voice",
        SayAgain = "Say it again",
        DrawKeys = "Space, Page Down, →",
        DrawKeysDo = "Draw (a presenter’s clicker works too)",
        ArrowKeysDo = "Move on a card or the board; Enter presses",
        ListKeysDo = "Show this list",
        KeyboardColumn = "Key",
        ActionColumn = "Action",
    }

    Card {
        FreeCentre = "Free centre",
        IsMarked = "marked",
    }

    Componentsal {
        Close = "Close",
    }

    Picture {
        PlayingFor = "Playing for",
    }

    Qr {
        QrCode = "QR code",
        BadAddress = "A phone cannot open that address. It must start with https:// or http://, and cannot be localhost.",
        LongAddress = "That address is too long for a QR code: the limit is {0} bytes.",
        OnLocalhost = "This page comes from localhost, which a phone cannot reach, so there are no QR codes yet. Type the public address of Bingo Hall.",
        PublicAddress = "Public address",
        AddressHint = "Where guests’ phones can open Bingo Hall. Left empty, it is this page’s own address.",
    }

    Seal {
        AfterReveal = "The secret was shown after call {0}; calls made since are not vouched for.",
        NoCodeOnLocalhost = "For a QR code, set the public address under Settings.",
        CheckDraw = "Check the draw",
        Secret = "Secret",
        SealShort = "Seal {0}",
        SealHint = "The order of the bag was fixed before the first draw. When the game ends its secret is shown, and anyone can check it against this seal. Calls entered by hand are not vouched for.",
    }

    Settings {
        Seconds = "{0} seconds",
        Pace = "Time between calls",
        BrowserLanguage = "The browser’s language",
        StylePlain = "Plain: “B 12”",
        StyleRepeated = "Repeated: “B 12. B, one, two”",
        StyleNicknames = "Nicknames, for 90 balls: “Two little ducks, 22”",
        Language = "Language",
        CallStyle = "How calls are spoken",
        WhichVoice = "Speaker",
        NoVoices = "This browser lists no voice for this language, so calls may stay silent.",
        LetterKeys = "Single-letter keyboard shortcuts",
        PhonesAndCodes = "Phones and QR codes",
        DefaultVoice = "The browser’s choice",
    }

    Stage {
        GameAndPattern = "Game {0}: {1}",
        AndMore = "{0} more",
    }

    BingoHelp {
        AnyRow = "Any row",
        AnyColumn = "Any column",
        EitherDiagonal = "Either diagonal",
        FourCorners = "Four corners",
        RulesDraw = "Press Draw, or Space, for a ball. If its number is on your card, it is marked with an X. The star in the centre is free.",
        RulesWin = "The first of these that you complete wins, and ends the game:",
        RulesDemo = "In Demo you choose the calls: click a number on the card or the board, or type several, such as B2 O63 I21.",
        RulesOptions = "Under Options you can mark the card yourself, race computer players, or see the odds.",
    }

    Bingo {
        Mode = "Mode",
        GameMode = "Game",
        DemoMode = "Demo",
        NewGame = "New game",
        Options = "Options",
        HowToPlay = "How to play",
        Numbers = "Numbers",
        Call = "Call",
        LineOrCorners = "Any line or four corners",
        CardNumber = "Card number",
        OptionsRestart = "Changing the card or either of the first two options starts a new game. This one stays under My games.",
        MarkByHand = "Mark the card myself, and press “Bingo!”",
        Rivals = "Computer players to race",
        ShowOdds = "Show the odds",
        PlayCard = "Play this card",
    }

    BingoOdds {
        NextBall = "Next ball",
        WithinBalls = "Within {0}",
        Odds = "Chance of bingo",
        ChanceByCall = "Chance by call",
        OddsHint = "Counted exactly, from the calls so far.",
        OddsWithoutRivals = "A rival may get there first.",
    }

    BingoTable {
        ComputerName = "Computer {0}",
        BingoShout = "Bingo!",
        RivalWins = "{0} has bingo.",
        TapToMark = "Tap to mark",
        DemoPrompt = "Click a number to call it",
        DrawPrompt = "Press Draw to begin",
        AwayOn = "{0} to go on {1}: {2}",
    }

    Check {
        BallsField = "Balls in the game: 75, 90 or 30",
        Check = "Check",
        CheckHint = "A matching seal proves that the order was fixed before the first ball. It does not prove that the host never looked ahead. Calls entered by hand, or made after the secret was shown, are not vouched for.",
        BadBalls = "A game has 75, 90 or 30 balls, not “{0}”.",
        BadSecret = "The secret must be 64 characters: the digits 0-9 and the letters a-f.",
        NoCallsToCheck = "No calls were given. The whole order is below.",
        CallsFollow = "The calls follow the sealed order: all {0} of them.",
        FirstCallsFollow = "The calls follow the sealed order, but this covers only the first {0} of {1}: the others came after the secret was shown.",
        CallsLeave = "The calls first leave the order at call {0}: it was {1}, and the order has {2}.",
        CompareSeal = "Compare this seal with the one that was shown before the first ball:",
        WholeOrder = "The whole order",
        WhyLeave = "A call that the host entered or corrected by hand does this too. From there on, nothing is vouched for.",
        CheckIntro = "When a game ends, its secret is shown. With it, anyone can check that the order of the balls was fixed beforehand.",
    }

    Games {
        NoGames = "No saved games yet. Play, and every move is saved here.",
        Import = "Import a game",
        GamesHint = "Games live in this browser only. Export all makes one file to keep safe, or to import on another device.",
        ShowMore = "Show more",
        Imported = "Imported {0}.",
        NotImported = "{0} was not loaded. {1}",
        Importing = "Importing…",
        Restored = "Imported {0}: {1} {1|game|games} added, {2} already here.",
        BackupDamaged = "{0} has {1} damaged {1|line|lines}, which could not be imported.",
        BackupCutOff = "{0} is cut off, so it may lack some games.",
        ExportAll = "Export all",
        SearchGames = "Search by name, player or date",
        Searching = "Searching…",
        SoManyGames = "{0} {0|game|games}",
        SelectGame = "Select",
        SelectAll = "Select all",
        DeleteSelected = "Delete selected",
        DeleteSeveral = "Delete these {0} games?",
        Deleted = "Deleted {0} {0|game|games}.",
        OpenElsewhere = "{0} {0|game is|games are} open in another tab, so {0|it was|they were} not deleted. Close {0|it|them} there first.",
        PartialLibrary = "This browser’s database does not answer, so older games may be missing here and from Export all. Reload the page to try again.",
        DeleteFailed = "This browser’s database refused the deletion, so a game may come back. Reload the page to try again.",
        Unreadable = "A save that cannot be read",
        KeptAsItIs = "{0} It is kept as it is.",
        Resume = "Resume",
        Rename = "Rename",
        Delete = "Delete",
        Name = "Name",
        Save = "Save",
        DeleteQuestion = "Delete this game?",
        DeleteHint = "This cannot be undone.",
        Keep = "Keep it",
    }

    HallCards {
        NotInPlay = "Not in play",
        CardsInPlay = "Cards in play",
        Closest = "Closest to winning",
        NothingFound = "Nothing matches that search.",
        LookAtCard = "Check card {0}",
        MoreToSearch = "… and {0} more. Search to find them.",
        Welcome = "Get your cards ready",
        WelcomeHint = "Print cards for your guests, or add people by name. With shop-bought cards there is nothing to set up: just draw.",
        MakeCards = "Make cards to print",
        AddPeople = "Add names",
        LoadExample = "Load an example",
    }

    HallClaims {
        CheckClaim = "Check a claim",
        ReadOut = "The winning numbers, as they are read out",
        CheckNumbers = "Check the numbers",
        StrangerCard = "Card {0} is not in play. Was the number misheard?",
        WinnerName = "Winner’s name",
        AcceptLate = "Accept it anyway",
        Accept = "Accept the claim",
        ConfirmValues = "Have the guest read these back: a misheard number is often another card.",
        PlayOn = "Play on",
    }

    HallCorrections {
        WrongCall = "The wrong call",
        RightCall = "What it should have been",
        ReplaceIt = "Replace it",
        RemoveIt = "Just remove it",
        CorrectHint = "Every card is marked again. An accepted claim that no longer stands is flagged.",
        OneCallOnly = "Type one number in each field.",
    }

    HallLayout {
        ShopCard = "Shop-bought card",
        CorrectCall = "Correct a call",
        EndGame = "End game",
        LeaveMirror = "Back to the desk",
        NextGame = "Next game",
        Cards = "Cards",
        People = "People",
        Programme = "Programme",
        Results = "Results",
        FindPersonOrCard = "Find a person or card",
        Sections = "Sections",
        Person = "Person",
        CodesForPhones = "Codes for phones",
        ChoosePattern = "Choose a pattern",
        Planner = "How long will it take?",
        SecondWindow = "Open a second window",
        SecondWindowHint = "For a projector that extends your screen: drag the window onto it, and press Full screen there.",
        FillWindow = "Fill this window",
        FillWindowHint = "For a TV that mirrors your screen: guests see only the game, and you keep Draw and the claim check.",
    }

    Hall {
        PopupBlocked = "The browser blocked the new window. Allow pop-ups for this page, and try again.",
        NewHallBegun = "This is a new Hall. The last one, with its results, is under My games.",
    }

    HallPeople {
        WhichHandedOut = "Say which were handed out",
        AddPerson = "Add person",
        PeopleHint = "Names are optional. For many at once, load or drop a file with one name on each line.",
        DealEach = "Deal one card each",
        DealCard = "Deal a card",
        Edit = "Edit",
        TakeCard = "Take away card {0}",
        GiveWhich = "A card to give (leave empty for a fresh one)",
        GiveCard = "Give card",
        Finish = "Done",
    }

    HallPhones {
        BookName = "Book {0}",
        FirstCardsOnly = "This code holds only the first {0} cards.",
        Previous = "Previous",
        Next = "Next",
        AlsoOnScreen = "The big screen shows this code too.",
    }

    HallPicker {
        SearchPatterns = "Search the patterns",
        AboutCalls = "about {0} calls",
        LengthsFor = "Typical lengths are simulated for {0} {0|card|cards}.",
        ShowAllPatterns = "Show all {0} patterns",
        MakeOwn = "Make your own",
    }

    HallPlanner {
        Simulating = "Simulating…",
        NightTotal = "The whole night: about {0} calls, or {1} of calling. Allow extra for claims and breaks.",
        PlannerHint = "Estimates, from {0} simulated games each with {1} {1|card|cards}.",
        Minutes = "{0} {0|minute|minutes}",
        Outlook = "Typically won on call {0}, usually between {1} and {2}: about {3} into the game. Chance of a tie: {4}.",
        WinningCall = "Winning call",
    }

    HallPrinting {
        NewCards = "New cards",
        Books = "Books",
        AlreadyPrinted = "Already printed",
        BadCount = "Type a whole number from 1 to {0}.",
        HowManyCards = "How many cards",
        WholeStrips = "Tickets come in whole strips of six.",
        MakeBatch = "Make the cards",
        BatchHint = "They go into play at once, with no names needed. Next you choose the paper, and print.",
        HowManyBooks = "How many books",
        GamesPerBook = "Games in each",
        MakeBooks = "Make the books",
        BooksHint = "A book has a page for each game of the programme, and only the present game’s page is in play.",
        NumbersOrRanges = "Numbers or ranges",
        PrintedHint = "Put cards that you printed before in play by their numbers.",
        PutInPlay = "Put these in play",
        OnlyThese = "Only these were handed out",
        OnlyTheseBooks = "Only these books were handed out",
        TakeOut = "Take these out of play",
        PrintExisting = "Print the {0} {0|card|cards} already in this Hall",
    }

    HallProgramme {
        EventTitle = "Title of the event",
        About75 = "Cards of 5 × 5, with many patterns.",
        About90 = "Tickets of 3 × 9, as in Britain and in tombala.",
        About30 = "Cards of 3 × 3, for short games and weak eyes.",
        KindOfGame = "Kind of game",
        OpenPrizeHint = "This prize stays open, and play can go on after a win. For several games, or prizes that follow each other, add games.",
        DeclareNamed = "The Hall for named cards; a shout for printed ones",
        DeclareAll = "The Hall, for every card",
        DeclareNone = "Always wait for a shout",
        AddGame = "Add a game",
        WhoDeclares = "Who declares a win",
        GameName = "Game {0}",
        Played = "Played",
        Now = "Now",
        AddPrize = "Add a prize",
        MoveLater = "Move later",
        PrizeFor = "Prize for {0}",
        PrizeExample = "Prize, such as Box of chocolates",
    }

    HallResults {
        ExportCsv = "Export as CSV",
        PrintResults = "Print the results",
        RunAgain = "Run this night again",
        NewHall = "Open an empty Hall",
    }

    HallSketchpad {
        Square = "Row {0}, column {1}",
        AsDrawn = "As drawn",
        AnyRotation = "Any rotation",
        Anywhere = "Anywhere",
        WhereItCounts = "Where it counts",
        PatternName = "Name of the pattern",
        SavePattern = "Save the pattern",
    }

    HallTerminal {
        PastedText = "The pasted text",
        Loading = "Loading",
        SkipFile = "Go on without it",
        Command = "Command",
        CommandHint = "Type a command, or help",
        Console = "Console",
        RunCommand = "Run",
        LoadFile = "Load a file",
        Stop = "Stop",
        StillLoading = "That was not applied, since a file was still loading. Wait for it, or press Stop.",
        LoadLeft = "The load was stopped when you left the Hall. Undo takes back what had run.",
        EarlierLines = "{0} earlier {0|line is|lines are} no longer shown. Results has every winner.",
    }

    HallWinners {
        AllWon = "Every prize of this game is won. Press Next game when the room is ready.",
        NightOver = "That was the last prize of the programme. The Results tab has the whole night.",
        Shared = "{0} winners share this prize.",
        PickByLot = "Pick one by lot",
        MoreWinners = "… and {0} more, listed in the exported results.",
        Withdraw = "Withdraw",
        AwardAnyway = "Award it too",
        HasLeftPlay = "This card has left play. Its win stays unless you withdraw it.",
        WonOnCall = "on call {0}",
        OpenAgain = "Nobody holds this prize, so it is open again.",
        FlaggedClaims = "Claims that do not count",
    }

    Home {
        HomeHeading = "What shall we play?",
        HomeHint = "No account needed. Every move is saved on this device.",
        WorksOffline = "Ready to play offline.",
        AboutBingo = "One card and 75 balls. Draw until you have a line, alone or against the computer.",
        PlayBingo = "Play Bingo",
        AboutTombala = "The Turkish New Year game, for the whole family around one screen.",
        PlayTombala = "Play Tombala",
        AboutHall = "Host a bingo night: print cards, call the balls, show a big screen and check claims.",
        OpenHall = "Open the Hall",
        ResumeGame = "Resume {0}",
    }

    Pages {
        NotFoundHint = "There is nothing at this address. Your games are safe.",
        GoHome = "Go to the home page",
        BigScreen = "Big screen",
        YourCard = "Your card",
        PrintCards = "Print cards",
        NotFound = "Page not found",
    }

    Phone {
        MarksNotSaved = "Your marks are not being saved, so do not reload this page.",
        PhoneHint = "Tap a number to mark it. When you win, shout, and read out your card’s number.",
        ClearMarks = "Clear the marks",
    }

    Print {
        BackToHall = "Back to the Hall",
        PrintPart = "Part {0}: {1} cards",
        PrintInParts = "At most {0} cards can be printed at a time. Print these {1} in parts, and come back here for the next.",
        OnePerPage = "1 (large print)",
        PerPage = "Cards on a page",
        Paper = "Paper",
        WithQr = "Add a QR code that opens the card on a phone",
        Print = "Print",
        PrintSummary = "{0} {0|card|cards} on {1} {1|page|pages}: {2}",
        BookPage = "Book {0}, game {1}",
        SpareTicket = "Not in play",
    }

    Progress {
        SoManyCalls = "{0} {0|call|calls}",
        Finished = "finished",
        WonBy = "won by {0}",
        You = "you",
        NotStarted = "not started",
        SetName = "Set {0}",
    }

    Screen {
        FullScreen = "Full screen",
        WaitingForHall = "Waiting for the Hall. Open it in another window of this browser.",
    }

    Tombala {
        PlayerName = "Player {0}",
        ShowChances = "Show chances",
        BadPick = "Type the number of a card, from 1 to 10.",
        StampsLeft = "{0} in the bag",
        DrawStamp = "Draw",
        TapToCover = "Tap your numbers to cover them.",
    }

    TombalaPlay {
        SetOver = "The set is over.",
        AnyoneElse = "Anyone else?",
        AnyoneElseHint = "You can still cover and shout.",
        ComputerPaused = "{0} is waiting.",
        CorrectStampHint = "Every prize of this set is worked out again.",
        ComputerTurn = "{0} draws next.",
        YourTurn = "Your turn to draw, {0}.",
        CinkoShout = "Çinko!",
        TombalaShout = "Tombala!",
        MatchOver = "The match is over.",
    }

    TombalaScores {
        PrizeWon = "{0}: {1}, on stamp {2} (+{3})",
        MatchWon = "{0} wins the match with {1} points!",
        MatchShared = "{0} share the win with {1} points each!",
        RematchSame = "Rematch, same cards",
        RematchNew = "Rematch, new cards",
        SetSummary = "Set {0} is over",
        NextSet = "Next set",
        BagIsEmpty = "The bag is empty. Make your last claims.",
        EndSet = "End the set",
        Scores = "Scores",
        Total = "Total",
        Chance = "Chance*",
        ChanceHint = "*Of this set’s tombala: an estimate, by simulation. A tie counts for each player.",
    }

    TombalaSetup {
        AnyFive = "Any 5, then any 10",
        FullRows = "A full row, then two",
        WhoPlays = "Who is playing?",
        AddPlayer = "Add player",
        AddComputer = "Add computer",
        CinkoRule = "What makes a çinko",
        Start = "Start",
        MoreOptions = "More options",
        SeatName = "Name of player {0}",
        Computer = "Computer",
        RemoveNamed = "Remove {0}",
        OptionClaims = "We cover our own numbers, and call our own çinko",
        OptionRealBag = "A real bag: click or type each stamp",
        OptionOneSet = "One set, not three",
        OptionBigTable = "Big table: up to ten players",
        OptionFixedCaller = "One fixed caller",
        WhoCalls = "Who keeps the bag",
        AllPicked = "Everybody has a card",
        PickPrompt = "{0}, pick a card",
        ChangePick = "Tap your card to put it back.",
        PickHint = "Or just press Start, and get one at random.",
        Pick = "Pick",
        RulesRows = "The first to fill a row makes the first çinko: 5 points. The first to fill two makes the second çinko: 10 points.",
        RulesCounts = "The first with any 5 numbers makes the first çinko: 5 points. The first with any 10 makes the second çinko: 10 points.",
        RulesStamps = "Everybody has a card with 15 numbers. Take turns to draw stamps from a bag of 90.",
        RulesTombala = "The first with all 15 makes tombala: 15 points, and the set ends. Players who get there on the same stamp all score. The highest total wins the match.",
        RulesClaims = "Tap your numbers to cover them, and press your own Çinko! or Tombala! Others can tie with you until the next stamp is drawn.",
    }

    Session {
        LastGameUnreadable = "Your last game could not be opened, so this is a new one. The old one is kept under My games. {0}",
        PlayHere = "Play here",
        OtherTab = "This game is being played in another tab. You are watching it here.",
        CopyName = "Copy from another tab",
        TabsClashed = "Two tabs moved at once. The version that lost is kept as a copy under My games.",
    }
}
