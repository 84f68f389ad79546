### Every message in English. docs/architecture.md tells how to add a language.

# In the language itself, for the switch.
language-name = English

## When the app cannot start

needs-javascript = Bingo Hall needs JavaScript. Turn it on for this site and reload the page.
too-old = This browser is too old for Bingo Hall, which needs at least Safari 16 (iOS 16), Chrome 108 or Firefox 121. Update the browser, or use another device.
no-wasm = Bingo Hall needs WebAssembly, which this browser lacks or has turned off. Turn it on or try another browser.
load-failed = Bingo Hall could not be loaded. Check the connection and try again; if that does not help, update the browser. Your saved games are untouched.
page-not-loaded = This page could not be loaded
page-not-loaded-hint = Check the connection, and try again. Your saved games are untouched.
try-again = Try again

## After a crash

crash-heading = Bingo Hall has stopped
crash-explanation = Something went wrong inside the app. Your saved games are still here: download them to be safe, then reload to carry on.
download = Download
reload = Reload

## Input that cannot be read

no-call = Type at least one number.
wrong-letter = { $number } is under { $letter }, not { $typed }.
out-of-range = There is no { $typed }: the numbers go from 1 to { $highest }.
unknown-letter = “{ $typed }” is not a call: the letters are B, I, N, G and O.
no-letters = “{ $typed }” is not a call: this game has numbers without letters.
unreadable-call = “{ $typed }” is not a call. Type numbers with spaces between them.
no-card-number = Type a card number first.
bad-card-number = “{ $typed }” is not a card number: use a whole number from 1 to { $highest }.
no-card-list = Type numbers or ranges, such as 1-40, 45.
backwards = The range { $first }-{ $last } runs backwards. Write both numbers in full, the lower first.
unknown-command-help = Unknown command “{ $typed }”. Type help for the list.
unknown-command = Unknown command “{ $typed }”.
usage = Write it as: { $usage }
row-without-name = The name is missing.
number-as-name = “{ $name }” does not look like a name. Check the order of the columns.
too-many-cells = It has more cells than the header. Put quotes around text that has a comma.
total-row = This looks like a total, not a person, so it was left out.
grouped-digits = “{ $cell }” could be one card or several. Write a number without separators, and several with # before each.
file-too-large = It is larger than the limit of 2 MB. Split it into smaller files.
not-text = It is not plain text. Save the list or the commands as a .txt or .csv file in UTF-8, or paste them here.
is-json = It is JSON, which is written for programs. Open it in a text editor, and paste just the words or names here, one on each line.
is-playlist = It is an .m3u playlist. Copy the song titles from your music player, and paste them here, one on each line.
is-document = It is a Word file, or one like it. Open it, select the list, copy it, and paste it here.
is-pdf = It is a PDF. Open it, select the list, copy it, and paste it here.
not-unicode = It is not Unicode, and its encoding cannot be asked for in the middle of a load. Save it as UTF-8, or load it by itself.
too-many-rows = It has over { NUMBER($most) } rows, and a list has at most { $items } items. Bring in only the part that you need.
too-many-columns = It has over { $most } columns. Bring in only those that you need.
too-many-guests = It has too many guests: the limit is { NUMBER($most) } people. Split it between two Halls.
one-file-only = A list comes from one file. Pick just one.
link-cut-short = This link was cut short on its way, so part of its list is missing. Ask for the whole link again, by e-mail if a chat app cuts it.
is-saved-game = It is a saved game. Import it under My games.
empty-file = It is empty.
mixed-file = It looks like a list of names, but line { $line } is a command. Keep them in separate files.
unclosed-quote = A quote on line { $line } is never closed.
file-refused = { $file } was not loaded, and nothing was changed. { $cause }
save-too-large = It is larger than the limit of 128 MB.
not-a-save = It is damaged, or is not a Bingo Hall save.
newer-save = It comes from a newer version of Bingo Hall (format { $version }). Go online and reload to update.
damaged-save = It is damaged after { $count } characters.
save-against-rules = It holds something that the game does not allow. { $cause }
bad-link-value = This link is not right: “{ $name }” cannot be “{ $value }”.
link-too-many-cards = This link asks for too many cards: the limit is { $most } at a time.
damaged-part = It is damaged: its part “{ $name }” cannot be read.

## Answers to a move

and-uncalled = { $text } Marked but not called: { $calls }.
impossible = That cannot be done in this game.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
game-over = This game is over, so that was not applied.
bag-empty = Every number has been called.
not-called = { $call } has not been called.
no-bingo = Not a bingo yet: you need { $count } more.
and-unmarked = { $text } Look again: you have missed a called number.
empty-name = Type a name first.
name-taken = The name “{ $name }” is already taken. Add a surname or a number.
no-such-person = There is no person called “{ $name }”.
which-person = That matches { $names }. Which one? Type the name exactly.
card-held = Card { $card } is a duplicate: { $holder } already holds it.
card-in-play = Card { $card } is a duplicate: it is already in play.
face-held = Card { $card } is a duplicate: it has the same squares as card { $twin }, which { $holder } holds.
face-in-play = Card { $card } is a duplicate: it has the same squares as card { $twin }, which is in play.
card-not-in-hall = Card { $card } is not in play.
none-of-those-cards = None of those numbers is in play, so nothing was changed.
no-free-run = There are not enough different cards for so many books. Make fewer.
book-games = A book needs a page for the game being played. Give it more games.
hall-not-empty = The kind of game cannot change once there are cards, calls or results. Discard the cards, or start a new game from the home page.
empty-pattern = A pattern needs at least one numbered square.
prize-has-winners = This game already has a winner for that prize. Press New game first.
won-since-the-house = This prize stays, because somebody has won since the earlier full house. You can go on to the next game without playing for it.
game-already-played = That game has already been played.
no-next-game = The programme has no next game. Add one, or use New game.
already-ended = This game has already been ended.
claim-does-not-stand = That card has not won, so the claim cannot be accepted.
already-won = That card is already a winner of this prize.
no-claim-waits = No claim is waiting.
guest-sits-out = That guest is sitting out for a false claim.
other-games-page = This is game { $game }’s page.
no-tie = That prize is not tied.
too-few-players = Tombala needs at least two players.
card-taken = { $holder } already has that card. Pick another.
ties-open = The last prize is won. Let the others claim, or end the set.
already-taken = That prize has already been won. { $text }
first-cinko-gone = The first çinko has gone to { $winners }.
second-cinko-gone = The second çinko has gone to { $winners }.
tombala-gone = The tombala has gone to { $winners }.
second-needs-numbers = The second takes ten numbers.
second-needs-rows = The second takes two full rows.
claim-short-of-rows =
    { $count ->
        [one]
            { $rows ->
                [1] Not yet, { $player }: cover { $count } more drawn number to fill a row.
               *[other] Not yet, { $player }: cover { $count } more drawn number to fill two rows.
            }
       *[other]
            { $rows ->
                [1] Not yet, { $player }: cover { $count } more drawn numbers to fill a row.
               *[other] Not yet, { $player }: cover { $count } more drawn numbers to fill two rows.
            }
    }
prize-lost = { $prize } no longer goes to { $names }.
claim-short =
    { $count ->
        [one] Not yet, { $player }: cover { $count } more drawn number.
       *[other] Not yet, { $player }: cover { $count } more drawn numbers.
    }
most-people = A Hall holds at most { NUMBER($most) } people.
most-cards = A Hall holds at most { NUMBER($most) } cards.
most-characters = A name, title or label can have at most { NUMBER($most) } characters.
most-rounds = A Hall holds at most { NUMBER($most) } games. Use “Run this night again” under Results.
most-games = A programme has at most { NUMBER($most) } games.
most-prizes = A game has at most { NUMBER($most) } prizes.
most-patterns = A Hall keeps at most { NUMBER($most) } patterns of your own.
most-shapes = A pattern has at most { NUMBER($most) } shapes.
most-rivals = At most { NUMBER($most) } computer players can race.
most-seats = A table seats at most { $most } players.
most-points = A prize can be worth { NUMBER($most) } points at most.
did-you-mean = { $text } Did you mean { $meant }?
repeated = { $call } has already been called.
not-applied = Not applied, since the game was already won: { $calls }.
marked = Marked { $call }.
added = Added { $name }.
renamed = { $before } is now called { $name }.
removed =
    { $count ->
        [one] Removed { $name } and { $count } card.
       *[other] Removed { $name } and { $count } cards.
    }
holds = { $name } now holds card { $card }.
dealt =
    { $count ->
        [one] Dealt { $count } card.
       *[other] Dealt { $count } cards.
    }
cards-removed =
    { $count ->
        [one] Removed { $count } card from play.
       *[other] Removed { $count } cards from play.
    }
in-play =
    { $count ->
        [one] Card { $cards } is now in play.
       *[other] { NUMBER($count) } cards are now in play, with the numbers { $cards }.
    }
bingo-for = Bingo! { $winner }
tie-drawn = Picked from the tie: { $winner }.
credited = The win goes with the card: { $winner }.
lot-is-off = The tie is open again, since the card that was picked no longer wins.
call-removed = Removed the call { $call }.
call-replaced = Replaced { $wrong } with { $right }.
withdrawn = No longer a winner: { $winner }.
no-longer-stands = This claim no longer wins, though you accepted it: { $winner }.
beaten = An earlier win beats this claim: { $winner }.
more-losses =
    { $count ->
        [one] … and { $count } more no longer wins.
       *[other] … and { $count } more no longer win.
    }
more-warnings = … and { $count } more.
marks-cleared = New game: every card is clear.
game-begun = Game { $game } begins.
game-ended = The game has ended. Anyone can now check the draw.
done = Done.
skipped =
    { $count ->
        [one] Skipped { $count } duplicate card: { $cards }.
       *[other] Skipped { $count } duplicate cards: { $cards }.
    }
verdict-win = It wins!
verdict-late = Late: it was already complete on call { $call }.
verdict-just-late = Late: it was already complete.
verdict-beaten = Too late: this prize was won on call { $call }.
verdict-ended = Too late: the game ended with the full house on call { $call }.
overtakes = It was complete first, so accepting it takes the prize from the winner of call { $call }.
verdict-short = Not yet: it lacks { $count } more.
verdict-not-yet = Not yet.
verdict-lacks = Not yet: it lacks { $calls }.
verdict-wrong-shape = These were all called, but they cannot make the pattern. Ask for every winning number.
most-ranges = A list can have at most { NUMBER($most) } numbers or ranges.
programme-cleared = The programme and your own patterns were cleared. Undo brings them back.
most-books = A Hall holds at most { NUMBER($most) } books.
most-printings = Books can be made at most { $most } times for one night.
most-extras = A programme has at most { $most } intervals and raffles.
most-entrants = A raffle has at most { NUMBER($most) } entries.
most-raffle-winners = A raffle has at most { $most } winners.
most-claims = A phone can make at most { $most } claims in one game.
most-minutes = That can last at most { $most } minutes.
most-in-message = A message has at most { $most } characters.
most-in-instructions = The line of instructions has at most { $most } characters.
too-many-books = A Hall holds at most { NUMBER($most) } cards, which leaves room for { $count } such books. Make fewer, or give them fewer tickets.
no-books = There are no books yet.
no-pages-lacking = The books have a page for every game to come.
not-printed = No book or unnamed card has these numbers: { $numbers }
already-handed-out = That has been handed out already.
no-such-item = The programme has no such item. “display programme” lists them.
item-has-begun = What has begun or is over keeps its place in the programme.
game-is-under-way = A countdown can run only between games.
interval-is-on = The interval is on. Go on to the next game first, or type “go on”.
raffle-is-on = The raffle is on. Go on to the next game first, or type “go on”.
night-is-over = The night is over. Press New game to play one more.
no-raffle-now = No raffle is on. Add one to the programme, and go on to it.
no-entrants = Nobody is in this raffle. Under Set up, choose what it draws from.
all-have-won = Everybody in this raffle has won already.
not-a-raffle-winner = That is not one of this raffle’s winners.
needs-passed-balls = That needs balls which this game skips. Play it as a new game.
interval-begun = The interval begins.
raffle-begun = The raffle is next.
night-closed = The night is over.
books-made = Made: { $books }
pages-made = The books now have pages for { $games }. Print those, and hand them out.
pages-lacking = The books have no page for { $games }.
pages-outdated = Books that are printed already show the old games. They still play by their game numbers, or you can print them again.
pages-differ = If the books are printed already, their pages for { $games } show the old pattern or prize. Tell the room, or print them again.
handed-out = { NUMBER($count) } of { NUMBER($all) } handed out
nothing-handed-out = Nothing is ticked at the door, so no printed card is in play. Tick what you have handed out.
entries-closed =
    { $count ->
        [one] One entry is in the draw.
       *[other] { NUMBER($count) } entries are in the draw.
    }
raffle-won = { $winner } wins the raffle.
struck-out = { $winner } is not here, and is struck out.
from-the-next-game = That applies from the next game on.

## Names of things

bingo = Bingo
tombala = Tombala
hall = Hall
layout-name = { $count } balls
and-last = { $others } and { $last }
cards-cut = { $cards } … ({ $count } in all)
row-name = row { $row }
letter-column = column { $letter }
column-name = column { $column }
diagonal-from-left = diagonal from the top left
diagonal-from-right = diagonal from the top right
corners-name = four corners
first-cinko = First çinko
second-cinko = Second çinko
repeated-prize =
    { $place ->
        [2] { $pattern } (2nd)
        [3] { $pattern } (3rd)
       *[other] { $pattern } ({ $place }th)
    }
rules-british = British
rules-tambola = Tambola
rules-tombola = Italian tombola
ready-rules = Rules
prizes = Prizes
done-with-prizes = Done
rules-and-prizes = Rules and prizes
prize-with-worth = { $prize } ({ $worth })
in-one-row = { $count } in one row
prize-is-won = Won
all-prizes-won = The last prize is won
prizes-to-win = { $count } prizes to win
open-together = The prizes can be won in any order
every-prize-won = Every prize won in time
also-late-for = Not claimed in time: { $prizes }. To give one anyway, choose it under Prize.
already-won-one = That card has won one of these already. This one is for another card.
which-prize = Which prize is claimed?
another-prize = Another prize
rules-have-winners = This game has a winner. Start a new game to change the rules.
rules-are-above = Press Draw. For British, Tambola or Italian prizes, first press “Playing for”.
card-name = Card { $card }
holder-and-card = { $holder }, card { $card }
complete = Complete
needs = Needs { $calls }
needs-more = Needs { $count } more
percent-tiny = under 0.1%
percent-huge = over 99%
so-many-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
so-many-people =
    { $count ->
        [one] { $count } person · { $cards }
       *[other] { $count } people · { $cards }
    }

## The console, and what Undo takes back

at-file-line = { $file }, line { $line }: { $cause }
at-line = Line { $line }: { $cause }
left-out =
    { $count ->
        [one] … and { $count } more answer is left out. Every bingo is shown.
       *[other] … and { $count } more answers are left out. Every bingo is shown.
    }
more-people = … and { $count } more. Search for them under Set up, Guests.
unnamed-cards = Printed cards in play: { $cards }
nobody-yet = Nobody is here yet.
no-results = No results yet. Winners appear here as the night goes on.
undone-step = Undone: { $step }.
redone-step = Redone: { $step }.
step-other = the last change
step-call = calling { $calls }
step-mark = the tap on { $call }
step-claim = the shout of bingo
step-mode = the change of mode
step-table = a change to the table
step-set = the start of the set
step-set-end = the end of the set
step-correction = correcting { $call }
step-hidden-correction = a correction
step-prize = { $prize } for { $player }
step-join = adding { $name }
step-name = the name { $name }
step-leave = deleting { $name }
step-give = giving { $cards } to { $name }
step-batch = putting { $cards } in play
step-take = taking { $cards } out of play
step-win = a win ({ $winner })
step-wins = { $count } wins
step-award = awarding a late claim
step-withdrawal = withdrawing a win
step-turning-down = turning down a claim
step-lot = the tie-break
step-game-end = the end of the game
step-round = the start of a game
step-title = the title
step-programme = a change to the programme
step-printing = the tick for printed books
step-night = a change to the night
step-look = a change to the cards’ look
step-timer = the countdown
step-extra-end = the end of an interval or raffle
step-entries = closing the raffle’s entries
step-raffle-winner = a raffle’s winner
step-striking-out = striking out a winner
step-closing = the end of the night
one-card-named = card { $card }
cards-named = cards { $cards }
pick-named-file = A page cannot open { $file } by itself. Pick it with “Load a file”, or drop it here.
pick-file = Pick a file of commands or names.
left = Left the Hall.
offer-cards =
    { $count ->
        [one] { $count } person has no card yet. Deal some?
       *[other] { $count } people have no card yet. Deal some?
    }
no-cards = no cards
lines-ran =
    { $count ->
        [one] { $count } line ran, { $failed } failed.
       *[other] { $count } lines ran, { $failed } failed.
    }
first-faults = Only the first { $most } are listed.
no-such-pattern = There is no pattern called “{ $typed }”. Press Playing for to see them all.
no-such-game = The programme has no game with that number.
undo-in-file = undo and redo cannot be used inside a file.
load-without-name = Inside a file, load needs the name of a file.
load-cycle = { $file } is already being loaded: files cannot load each other in a cycle.
load-too-deep = load can be nested at most { $most } deep.
file-missing = { $file } was not picked, so it was skipped.
too-many-lines = One load runs at most { NUMBER($most) } lines, so the reading stopped here.
help-add-person = adds a person (“user” works too)
help-add-card = gives that card, or a fresh one
help-rename-person = changes a name
help-remove-person = removes a person and their cards
help-remove-card = takes out of play
help-display = lists people and cards
help-display-person = lists a person’s cards
help-display-card = shows any card with its marks
help-mark = marks called numbers on every card
help-draw = draws a ball
help-new-game = clears the marks
help-load = runs a file of commands or names
help-exit = saves and leaves
help-undo = takes back the last step
help-redo = does it again
help-help = shows this list
help-title = names the event
help-balls = chooses the kind of game
help-add-cards = puts printed cards in play
help-deal-cards = makes a batch to print
help-deal-books = makes books to print
help-keep = keeps only those handed out
help-play-for = changes the present prize
help-add-game = adds a game to the programme
help-add-prize = adds a prize to the last game
help-open-prizes = says whether the last game’s prizes can be won in any order
help-rules = plays the games to come on 90-ball tickets, for that country’s prizes
help-remove-game = removes it from the programme
help-declare = chooses which cards win without a shout
help-check = checks a claim
help-accept = accepts a claim
help-unmark = removes a wrong call
help-replace = corrects a wrong call
help-end-game = ends the game and shows its secret
help-next-game = moves on in the programme
help-results = lists the winners
help-expect-guests = says how many guests are coming
help-suggest-games = fills that time with varied games, in place of those to come
help-add-interval = adds an interval, with a message for the big screen
help-add-raffle = adds a raffle with so many winners
help-display-programme = lists the programme’s items, with their numbers
help-move-item = moves a game, an interval or a raffle
help-copy-item = repeats one
help-remove-item = removes one
help-pass-over = leaves balls that no prize can use in the bag
help-set-thanks = sets the thank-you that is shown when the night ends
help-deal-pages = adds the pages that the books lack
help-remove-books = discards all the books
help-hand-out = ticks off books or cards at the door
help-take-back = takes those ticks away
help-set-timer = starts a countdown on the big screen; 0 stops it
help-go-on = goes on to the programme’s next item, or ends the night
help-draw-winner = closes a raffle’s entries, and then draws a winner each time
help-strike-out = strikes out a raffle’s winner who is not there, and draws another
# What stands between < and > where help shows how to write a command.
placeholder-name = name
placeholder-card = card
placeholder-cell = cell
placeholder-file = file
placeholder-text = text
placeholder-from = from
placeholder-to = to
placeholder-count = count
placeholder-games = games
placeholder-pattern = pattern
placeholder-label = label
placeholder-number = number
placeholder-minutes = minutes

## Results

result-line = Game { $game }, { $prize }: { $winner }, on call { $call }
result-not-won = Game { $game }, { $prize }: not won
played-again = { $game } ({ $times })
results-of-game = Game { $game }
more-results = … and { $count } more, listed in the exported results.
remark-flagged = no longer stands
remark-beaten = an earlier win beats it
remark-outdrawn = tied, and lost the lot
column-game = Game
column-pattern = Pattern
column-prize = Prize
column-winner = Winner
column-card = Card
column-call-count = Call count
column-note = Note
column-calls = Calls in order
column-book = Book
column-title = Title
column-date = Date
remark-struck-out = not there, struck out
not-won = not won

## The voice

# From 0 to 9, with spaces between them.
digits = zero one two three four five six seven eight nine

## The top bar, and warnings about storage

settings = Settings
saved = Saved
not-saved = Not saved
menu = Menu
my-games = My games
not-being-saved = Your game is not being saved: this browser’s storage is blocked or full. You can play on; export the game to keep it.
keep-a-copy = This browser may clear saved games that are not opened for a week. If the night is further off, keep a copy.
export-night = Export this night
export = Export
some-unreadable =
    { $count ->
        [one] { $count } saved game could not be read. Nothing was deleted: see My games.
       *[other] { $count } saved games could not be read. Nothing was deleted: see My games.
    }
dismiss = Dismiss
language-missing = { $language } could not be loaded. Check the connection and try again.
hide-message = Hide the message
rescued = A later copy of this game was found. It is kept under My games.
played-on = A later copy of this game was found, and play goes on from it.

## The caller

calls-in-order = Calls in order
board = Board
balls-left = { $count } left in the machine
draw = Draw
ready = Ready
call-count = Call { $count }
so-many-called = { $count } called
# The same, in Tombala.
stamp-count = Call { $count }
shortcuts = Keys
caller = Caller
all-calls = All calls
undo = Undo
redo = Redo
next-in = Next in { $seconds } s
auto-call-waits = Waiting for you
pause = Pause
auto-call = Auto-call
voice = Voice
say-again = Say it again
draw-keys = Space, Page Down, →
draw-keys-do = Draw (a presenter’s clicker works too)
arrow-keys-do = Move on a card or the board; Enter presses
list-keys-do = Show this list
keyboard-column = Key
action-column = Action

## Cards, dialogs and codes

free-centre = Free centre
is-marked = marked
close = Close
playing-for = Playing for
qr-code = QR code
bad-address = A phone cannot open that address. It must start with https:// or http://, and cannot be localhost.
long-address = That address is too long for a QR code: the limit is { $most } bytes.
on-localhost = This page comes from localhost, which a phone cannot reach, so there are no QR codes yet. Type the public address of Bingo Hall.
public-address = Public address
address-hint = Where guests’ phones can open Bingo Hall. Left empty, it is this page’s own address.

## The seal

after-reveal = The draw could be looked at after call { $count }, so later calls cannot be proved fair.
no-code-on-localhost = For a QR code, set the public address under Settings.
check-draw = Check the draw
check-set = Check the draw of set { $set }
secret = Secret
seal-short = Fair-draw code { $seal }
seal-hint = The order of the balls was fixed before the first draw, and the fair-draw code proves it. When the game ends, anyone can press Check the draw. Calls that you enter yourself are not covered.

## Settings

seconds = { $count } seconds
pace = Time between calls
browser-language = The browser’s language
style-plain = Plain: “B 12”
style-repeated = Repeated: “B 12. B, one, two”
style-nicknames = Nicknames, for 90 balls: “Two little ducks, 22”
language = Language
call-style = How calls are spoken
which-voice = Speaker
no-voices = This browser lists no voice for this language, so calls may stay silent.
letter-keys = Single-letter keyboard shortcuts
phones-and-codes = Phones and QR codes
default-voice = The browser’s choice

## The big screen

game-and-pattern = Game { $game }: { $prize }
and-more = { $count } more

## Bingo

any-row = Any row
any-column = Any column
either-diagonal = Either diagonal
four-corners = Four corners
rules-draw = Press Draw, or Space, for a ball. If its number is on your card, it is marked with an X. The star in the centre is free.
rules-win = The first of these that you complete wins, and ends the game:
rules-demo = In Demo you choose the calls: click a number on the card or the board, or type several, such as B2 O63 I21.
rules-options = Under Options you can mark the card yourself, race computer players, or see the odds.
mode = Mode
game-mode = Game
demo-mode = Demo
new-game = New game
options = Options
how-to-play = How to play
numbers = Numbers
call = Call
line-or-corners = Any line or four corners
card-number = Card number
options-restart = Changing the card or either of the first two options starts a new game. This one stays under My games.
mark-by-hand = Mark the card myself, and press “Bingo!”
rivals = Computer players to race
show-odds = Show the odds
play-card = Play this card
this-card = You have card { $card }.
card-seed = A card’s number always gives the same card. On a 75-ball card, the number seeds the generator minstd_rand0.
next-ball = Next ball
within-balls = Within { $count }
odds = Chance of bingo
chance-by-call = Chance by call
odds-hint = Counted exactly, from the calls so far.
odds-without-rivals = A rival may get there first.
default-name-computer = Computer { $number }
bingo-shout = Bingo!
rival-wins = { $name } has bingo.
tap-to-mark = Tap to mark
demo-prompt = Click a number to call it
draw-prompt = Press Draw to begin
away-on = { $count } to go on { $shape }: { $calls }

## The race

race = Race
resume-race = Resume race
race-rules = Tap each number as it comes: quick taps score more. Press Bingo! on a line or the four corners, before a rival does.
race-pace = Pace
pace-untimed = Untimed
pace-gentle = Gentle
pace-brisk = Brisk
pace-fast = Fast
fox = Fox
owl = Owl
frog = Frog
quick = Quick! ×{ $multiple }
paused = Paused
wrong-daub = { $call } has not been called.
false-shout = Not yet: { $count } to go.
with-cost = { $text } −{ $points }
rival-is-complete = A rival is about to shout!
shouted-first = { $names } shouted first.
best-score = Your best: { NUMBER($points) }
your-best-yet = Your best yet!
new-race = New race
race-again = Race again
todays-race = Today’s race
about-todays-race = The same card and balls for everybody.
play-todays-race = Play today’s race
resume-todays-race = Resume today’s race
see-todays-result = See today’s result
back-tomorrow = There is a new race tomorrow.
first-try-counts = You get one try a day.
race-of-day = Race of { $date }
rival-was-first = A rival shouted first.
race-not-finished = You did not finish.
points-after-balls =
    { $count ->
        [one] { NUMBER($points) } points, after one ball
       *[other] { NUMBER($points) } points, after { $count } balls
    }
so-many-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
days-in-a-row = { $count } days in a row
figure-streak = Day streak
figure-played = Played
figure-won = Won
figure-best = Best
a-number = { NUMBER($count) }
race-for-practice = Race for practice
your-result = Your result
shared-win = 🏆 I won
shared-loss = 🦊 The rivals won
share-legend = Paste it into a chat. Green is a quick mark, yellow a slow one, and red a slip. It gives no ball away.
copy-text = Copy
days-restored =
    { $count ->
        [one] One day of Today’s race was added.
       *[other] { $count } days of Today’s race were added.
    }

## Suspense and wins

sound = Sound effects
play-sounds = Play sounds, and buzz on a phone
you-win = You win!
to-go = { $count } to go
one-to-go = One to go: { $calls }
any-one-to-go = One to go!
rival-has-it = Got it!
rivals-title = Rivals
so-many-points = { NUMBER($count) } points

## The checker for sealed draws

balls-field = Balls in the game: 75, 90 or 30
check = Check
check-hint = A matching code proves that the order was fixed before the first ball. It does not prove that the host never looked ahead. It does not cover calls that were entered by hand, or made after the secret was shown.
bad-balls = A game has 75, 90 or 30 balls, not “{ $typed }”.
bad-secret = The secret must be 64 characters: the digits 0-9 and the letters a-f.
no-calls-to-check = No calls were given. The whole order is below.
calls-follow = The calls follow the order that was fixed beforehand: all { $count } of them.
first-calls-follow = The calls follow the order that was fixed beforehand, but this covers only the first { $count } of { $all }: the others came after the secret was shown.
calls-leave = The calls first leave the order at call { $count }: it was { $call }, and the order has { $expected }.
compare-seal = Compare this with the fair-draw code that was shown before the first ball:
whole-order = The whole order
why-leave = A call that the host entered or corrected by hand does this too. The calls after it cannot be proved fair.
check-intro = When a game ends, its secret is shown. With it, anyone can check that the order of the balls was fixed beforehand.
skip-field = Balls that were skipped
entrants-field = Entries of the raffle

## My games and My lists

no-games = No saved games yet. Play, and every move is saved here.
import = Import a game
games-hint = Games live in this browser only. Export all makes one file of your games and lists, to keep safe or to import on another device.
show-more = Show more
imported = Imported { $file }.
not-imported = { $file } was not loaded. { $cause }
importing = Importing…
restored =
    { $added ->
        [one] Imported { $file }: { $added } game added, { $known } already here.
       *[other] Imported { $file }: { $added } games added, { $known } already here.
    }
backup-damaged =
    { $count ->
        [one] { $file } has { $count } damaged line, which could not be imported.
       *[other] { $file } has { $count } damaged lines, which could not be imported.
    }
backup-cut-off = { $file } is cut off, so it may lack some games.
export-all = Export all
search-games = Search by name, player or date
searching = Searching…
so-many-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
select-game = Select
select-all = Select all
delete-selected = Delete selected
delete-several = Delete these { $count } games?
deleted =
    { $count ->
        [one] Deleted { $count } game.
       *[other] Deleted { $count } games.
    }
open-elsewhere =
    { $count ->
        [one] { $count } game is open in another tab, so it was not deleted. Close it there first.
       *[other] { $count } games are open in another tab, so they were not deleted. Close them there first.
    }
partial-library = This browser’s database does not answer, so older games may be missing here and from Export all. Reload the page to try again.
delete-failed = This browser’s database refused the deletion, so a game may come back. Reload the page to try again.
unreadable = A save that cannot be read
kept-as-it-is = { $cause } It is kept as it is.
resume = Resume
open-game = Open
rename = Rename
delete = Delete
name = Name
save = Save
delete-question = Delete this game?
delete-hint = This cannot be undone.
keep = Keep it
my-lists = My lists
new-list = New list
lists-hint = Lists live in this browser only. Export all, under My games, keeps them safe.
no-lists = No lists yet. Each list that you make cards from is kept here.
partial-lists = This browser’s database does not answer, so lists may be missing here. Reload the page to try again.
search-lists = Search by title or word
so-many-lists =
    { $count ->
        [one] One list
       *[other] { $count } lists
    }
untitled-list = List with no title
copy-list = Make a copy
back-to-lists = Back to My lists
delete-list-question = Delete this list?
delete-list-hint = Games that use it stay under My games.
list-not-deleted = This browser refused the deletion. Reload the page to try again.
lists-restored =
    { $count ->
        [one] One list was added to My lists.
       *[other] { $count } lists were added to My lists.
    }

## The Hall: cards

not-in-play = Not in play
cards-in-play = Cards in play
closest = Closest to winning
cards-are-hidden = The cards would give answers away, so they come back once you have shown every answer.
nothing-found = Nothing matches that search.
look-at-card = Check card { $card }
more-to-search = … and { $count } more. Search to find them.
welcome = Planning a whole night?
welcome-hint = Answer a few questions, and get your games and cards to print. If people have cards already, just press Draw.
make-cards = Make cards to print
load-example = Load an example

## The Hall: claims and corrections

check-claim = Check a claim
read-out = The winning numbers, as they are read out
check-numbers = Check the numbers
stranger-card = Card { $card } is not in play. Was the number misheard?
not-ticked = { $what } is not in play. It was not ticked at the door.
book-not-in-play = Book { $book } is not in play.
tick-it = Tick it at the door
tick-them = Tick them now
winner-name = Winner’s name
accept-late = Accept it anyway
accept = Accept the claim
confirm-values = Ask the guest to read these out, to be sure that it is the right card.
play-on = Play on
wrong-call = The wrong call
right-call = What it should have been
replace-it = Replace it
remove-it = Just remove it
correct-hint = Every card is checked again. If a winner no longer wins, you are told.
one-call-only = Type one number in each field.

## The Hall: the desk

shop-card = Shop-bought card
correct-call = Correct a call
end-game = End game
leave-mirror = Back to the desk
next-game = Next game
cards = Cards
results = Results
find-person-or-card = Find a person or card
sections = Sections
person = Person
codes-for-phones = Codes for phones
choose-pattern = Choose a pattern
planner = How long will it take?
second-window = Open a second window
second-window-hint = For a projector that extends your screen: drag the window onto it, and press Full screen there.
fill-window = Fill this window
fill-window-hint = For a TV that mirrors your screen: guests see the game, and your buttons stay in a strip below it.
popup-blocked = The browser blocked the new window. Allow pop-ups for this page, and try again.
new-hall-begun = This is a new Hall. The last one, with its results, is under My games.

## The Hall: people and their phones

add-person = Add person
people-hint = Names are optional. You can also drop a file here: a workbook, a CSV or plain text.
deal-each = Deal one card each
deal-card = Deal a card
edit = Edit
take-card = Take away card { $card }
give-which = A card to give (leave empty for a fresh one)
give-card = Give card
finish = Done
book-name = Book { $book }
first-cards-only = This code holds only the first { $most } cards.
previous = Previous
next = Next
code-on-screen = The big screen shows this code too.

## The Hall: patterns and the planner

search-patterns = Search the patterns
about-calls = about { $count } calls
lengths-for =
    { $count ->
        [one] The lengths are for a game with { $count } card.
       *[other] The lengths are for a game with { $count } cards.
    }
show-all-patterns = Show all { $count } patterns
make-own = Make your own
simulating = Simulating…
night-total = The whole night: about { $calls } calls, or { $time } of calling. Allow extra for claims and breaks.
planner-hint =
    { $cards ->
        [one] Estimates, from { NUMBER($games) } simulated games each with { $cards } card.
       *[other] Estimates, from { NUMBER($games) } simulated games each with { $cards } cards.
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
outlook = Typically won on call { $typical }, usually between { $low } and { $high }: about { $time } into the game. Chance of a tie: { $chance }.
winning-call = Winning call

## The Hall: making cards

new-cards = Single cards
books = Books
already-printed = Already printed
bad-count = Type a whole number from 1 to { $most }.
how-many-cards = How many cards
whole-strips = Tickets come in whole strips of six.
make-batch = Make the cards
cards-made-already =
    { $count ->
        [one] You have made one card already. These would come on top.
       *[other] You have made { NUMBER($count) } cards already. These would come on top.
    }
make-more-cards = Make more cards
batch-hint = Each guest keeps one card for all the games, and covers it with counters or marks it in pencil.
how-many-books = How many books
games-per-book = Games in each
make-books = Make the books
books-hint = Each guest gets a fresh page for every game, to mark with a pen.
paper-costs = For { $count } guests, single cards take { $single } of paper. Books, with a fresh page for each game, take { $books }.
sheets-in-a-sentence =
    { $count ->
        [one] one sheet
       *[other] { NUMBER($count) } sheets
    }
numbers-or-ranges = Numbers or ranges
printed-hint = Put cards that you printed before in play by their numbers.
put-in-play = Put these in play
take-out = Take these out of play
print-existing =
    { $count ->
        [one] Print the { $count } card already in this Hall
       *[other] Print the { $count } cards already in this Hall
    }

## The Hall: the programme

event-title = Title of the event
about-layout-75 = Cards of 5 × 5, with many patterns.
about-layout-90 = Tickets of 3 × 9, as in Britain and in tombala.
about-layout-30 = Cards of 3 × 3, for short games and weak eyes.
kind-of-game = Kind of game
open-prize-hint = With no games listed, you play for this one prize, and can keep drawing after a win. Add games to plan a whole night.
declare-named = Announce it for a named guest
declare-all = Always announce it at once
declare-none = Always wait for a shout
add-game = Add a game
who-declares = When a card is complete
game-name = Game { $game }
played = Played
now = Now
add-prize = Add a prize
move-later = Move later
prize-for = Prize for { $pattern }
prize-example = Prize, such as £10

## The Hall: results

export-csv = Export as CSV
print-results = Print the results
run-again = Run this night again
new-hall = Open an empty Hall

## The Hall: a pattern of one’s own

square = Row { $row }, column { $column }
as-drawn = As drawn
any-rotation = Any rotation
anywhere = Anywhere
where-it-counts = Where it counts
pattern-name = Name of the pattern
save-pattern = Save the pattern

## The Hall: the console’s panel

pasted-text = The pasted text
loading = Loading
skip-file = Go on without it
command = Command
command-hint = Type a command, or help
console = Console
run-command = Run
load-file = Load a file
stop = Stop
still-loading = That was not applied, since a file was still loading. Wait for it, or press Stop.
load-left = The load was stopped when you left the Hall. Undo takes back what had run.
earlier-lines =
    { $count ->
        [one] { $count } earlier line is no longer shown. Results has every winner.
       *[other] { $count } earlier lines are no longer shown. Results has every winner.
    }

## The Hall: winners

prize-shared = { $count } winners share this prize.
pick-by-lot = Pick one by lot
more-winners = … and { $count } more, listed in the exported results.
withdraw = Withdraw
award-anyway = Award it too
has-left-play = This card has left play. Its win stays unless you withdraw it.
won-on-call = on call { $call }
open-again = Nobody holds this prize, so it is open again.
flagged-claims = Claims that do not count

## The Hall: setting up

set-up = Set up
play = Play
set-up-night = Set up the night
the-night = The night
guests = Guests
games = Games
the-door = The door
ask-night = What is it called?
ask-guests = How many are coming?
ask-games = What will you play?
ask-cards = Print, or send to phones
ask-door = Optional: tick what you hand out
next-named = Next: { $step }
back = Back
title-example = Winter Bingo Night
thanks-field = A thank-you to show when the night ends
thanks-example = With thanks to all our helpers
pass-over = Skip balls that cannot help anybody win, such as the N balls for the letter X
how-many-guests = How many guests do you expect?
guests-hint = A guess will do. It sets the number of books, and tells how long the games will take.
names = Names
games-and-time =
    { $count ->
        [one] One game · about { $time }
       *[other] { $count } games · about { $time }
    }
so-many-books =
    { $count ->
        [one] One book
       *[other] { NUMBER($count) } books
    }
short-minutes = { $minutes } min
short-hours = { $hours } h
suggest = Suggest a programme
time-available = Time available
or-games = Or how many games
prizes-per-game = Prizes in each game
first-prize = First prize of each
second-prize = Second prize of each
third-prize = Third prize of each
use-programme = Use this programme
replaces-programme = It takes the place of all that has not begun. Undo brings that back.
no-programme = There is no programme yet.
add-interval = Add an interval
add-raffle = Add a raffle
duplicate = Duplicate
move-earlier = Move earlier
remove = Remove
numbers-are-fixed = Now that there are books, a game keeps its number and its pages wherever you move it.
page-preview = A guest’s page for game { $game }
interval = Interval
raffle = Raffle
minutes-field = Minutes
interval-message = Message for the big screen
interval-example = Tea is in the foyer
raffle-winners = Winners
raffle-prize = Raffle prize
raffle-source = Drawn from
from-books = Books or cards handed out
from-automatic = Everybody who plays
raffle-for-now = Until you make cards or add names, it draws from ticket numbers { $tickets }.
from-people = The names
from-tickets = Ticket numbers
ticket-numbers = Tickets sold

## The Hall: books and the door

how-many-more-books = How many more books
tickets-per-game = Tickets for each game
large-print = Large print
two-per-page = 2 (large print)
strip-per-page = A strip of 6
so-many-sheets =
    { $count ->
        [one] One sheet
       *[other] { NUMBER($count) } sheets
    }
books-summary =
    { $count ->
        [one] { $sheets } of paper, one for each book
       *[other] { $sheets } of paper, { $count } for each book
    }
sheet-preview = The first sheet, as it will print
print-made-books =
    { $count ->
        [one] Print the book
       *[other] Print the { NUMBER($count) } books
    }
remove-books = Discard the books
make-pages = Make those pages
print-books = Print the books
printed = Printed
parts-hint = Print on one side of the paper, and tick each part once it has come out. Each book starts on a new sheet.
book-range = Books { $first }–{ $last }
games-named =
    { $count ->
        [one] game { $games }
       *[other] games { $games }
    }
colours = Blue, Red, Purple, Green, Orange, Teal, Pink, Olive, Brown, Grey
nothing-to-hand-out = Once there are books or printed cards, tick them off here as you hand them out.
door-hint = You can skip this: then every card plays. If you tick the numbers as you hand them out, only those can win.
card-numbers = Card numbers
book-numbers = Book numbers
hand-out = Hand out
take-back = Take back
type-the-rest = There are { NUMBER($count) } more. Type their numbers.
tick-all = Tick all
tick-none = Untick all

## The Hall: the next step

next-step = Next step
guide-first-ball = Press Draw for the first ball.
guide-first-page = Have everybody find game { $game } ({ $colour }), then press Draw.
guide-draw = Keep drawing. On a shout, type the card’s number.
guide-accept = Have the numbers read back, then accept the claim.
guide-play-on = There is nothing to accept here. Play on.
guide-won =
    { $count ->
        [one] { $names } wins: { $prize }.
       *[other] { $names } win: { $prize }.
    }
guide-next-prize = Keep drawing, now for { $prize }.
guide-all-won = Go on when the room is ready.
guide-free-play = Start a new game, or keep drawing.
guide-bag-empty = Every ball has been called. Check any claim, then go on.
guide-interval = Interval. Go on when everybody is back.
guide-entries =
    { $count ->
        [one] One entry so far. Close the entries when everybody is in.
       *[other] { NUMBER($count) } entries so far. Close the entries when everybody is in.
    }
guide-raffle = The entries are closed. Draw a winner.
guide-raffle-on = Draw the next winner.
guide-raffle-done = That was its last prize.
guide-over = The night is over. The big screen thanks your guests.
to-the-interval = Start the interval
to-the-raffle = On to the raffle
finish-night = Finish the night
finish-online = Finish, and show the winners
the-end = The end
see-results = See the results
see-to-it = Make pages
start-countdown = Start a countdown
stop-countdown = Stop the countdown
more-minutes = +{ $count } min
close-entries = Close the entries
draw-winner = Draw a winner
one-more-winner = Draw one more
extra-prize = All are here: draw for an extra prize
strike-out = Strike out { $winner }
who-is-missing = Has a winner gone home? Strike them out, and another is drawn in their place.
winner-missing = Winner not here?
go-on-question = Go on already?
prize-unwon = Nobody has won this yet: { $prize }.
raffle-unfinished = The raffle still has winners to draw.
calls-would-go =
    { $count ->
        [one] This starts game { $game } again, and clears its one call.
       *[other] This starts game { $game } again, and clears its { $count } calls.
    }
start-again = Start it again
start-again-question = Start this game again?
stay-here = Stay here
go-on-anyway = Go on anyway
still-to-come = Still to come
show-the-room = Show the room
hide-console = Hide the answers
more = More
again = Again
claim-hint = Type the number printed on the card or book.
tap-the-numbers = Tap the winning numbers
tap-for = Have them read out. You are checking for: { $pattern }.
right-so-far =
    { $count ->
        [one] That was called
       *[other] All { $count } were called
    }
tap-the-rest = Not enough yet for “{ $pattern }”. Tap the rest, or press Play on.
tapped-uncalled =
    { $count ->
        [one] { $calls } has not been called
       *[other] { $calls } have not been called
    }
tap-again = If you misheard, tap that number again to remove it. Otherwise press Play on.
tapped-wrong-shape = These cannot be “{ $pattern }”
look-at-the-card = All were called, but no card has them in that pattern. Look at the card, and tap a wrong number to remove it.
play-for-house = Next prize: { $pattern }
other-balls-hint = Changing the number of balls starts a new game. This one stays under My games.
new-game-question = Start a new game?
board-would-clear =
    { $count ->
        [one] This clears the board, and its one call.
       *[other] This clears the board, and its { $count } calls.
    }
clear-board = Clear the board
a-player = A player
so-many-players = { $count } players
card-with = The card with { $numbers }
easy-to-see = Easy to see
easy-hint = One huge number, a chime before each call, and slower speech. A phone is enough for the whole night.

## The wall’s scenes

welcome-title = Welcome
eyes-down-in = Eyes down in
eyes-down = Eyes down!
first-up = First up
up-next = Up next
page-colour = Your page: { $colour }
passed-over = Not called: { $which }
take-your-seats = Please take your seats
then-comes = Next · { $game }
so-many-entrants =
    { $count ->
        [one] One entry
       *[other] { NUMBER($count) } entries
    }
raffle-shout = Raffle!
ticket-name = Ticket { $ticket }
thank-you = Thank you for playing!
ball-before = Before: { $call }

## Word cards

word-bingo = Word bingo
about-words = Cards from your own words, sums, emoji or pictures. For a class, a party or a meeting.
class-steps = Choose a list, print the cards, then call from the whiteboard. Answers stay hidden until you show them.
party-steps = Choose a list and print the cards. Guests mark what they notice, so there is nothing to call.
or-a-ready-list = Or take a ready list
party-rules = Hand out the cards. Guests mark what they see or hear, and shout when they have won.
somebody-shouted = Somebody shouted Bingo?
tap-what-happened = Tap the squares that they read out, if everybody agrees.
call-instead = Call the words instead
make-word-cards = Make word cards
words = Words
word-layout = Words, { $grid } × { $grid }
about-layout-words = Cards from your own list of words, sums or emoji.
your-list = Your list
list-of-words-example = One on each line, or paste from a spreadsheet. For a clue, write 7 × 8 = 56. For an emoji with a caption, 🐄 cow
ready-lists = Ready lists
bring-back-list = Bring my list back
so-many-squares =
    { $count ->
        [one] One square.
       *[other] { $count } squares.
    }
squares-with-clues = { $count } squares, each with a clue.
play-list = Play now
keep-list = Save to My lists
list-saved = Saved
list-not-kept = This browser has no room for lists, so they are not under My lists. Share a list to keep its link.
no-ready-lists = The ready lists could not be fetched. Check the connection, and try again.
for-class = For class
for-party = For a party
for-work = For work
so-many-items =
    { $count ->
        [one] One item
       *[other] { $count } items
    }
list-title = Title on the cards
grid = Grid
suggested-grid = { $grid } × { $grid } (suggested)
with-free-centre = Free centre
centre-text = Text of the centre
spoken-only = For spelling: say each word, and do not show it
list-language = Read it out in
page-language = The page’s language
no-voice-for-list = This device has no voice for that language. You can read from the caller’s sheet.
card-preview = The first page, as it will print
preview-waits = The first page shows here as soon as the list fills a card.
theme = Theme
theme-named = Theme: { $theme }
theme-plain = Plain, saves ink
theme-school = School
theme-meadow = Meadow
theme-party = Party
theme-wedding = Wedding
theme-baby = Baby
theme-gala = Gala and New Year
theme-christmas = Christmas
theme-halloween = Halloween
theme-bayram = Eid and Ramadan
logo = Logo
add-logo = Add a logo
remove-logo = Remove the logo
add-sponsor = Add a sponsor
sponsor-of = Sponsor of { $pattern }
sponsor-example = Sponsor, such as the corner bakery
sponsored-by = Sponsored by { $sponsor }
more-on-cards = More on the cards
instructions = A line of instructions
name-line = A line for the player’s name
signing-lines = A line to sign in each square
empty-squares = Empty squares that players fill in
no-empty-squares = None
all-squares = All of them
empty-squares-hint = These cards have no number, so you check a winner by reading their card.
too-small-to-read = Too small to read on this paper: { $items }
print-so-many-a-page = { $count ->
    [one] Print one card on a page
   *[other] Print { $count } cards on a page
}
shorten-or-smaller-grid = Shorten the longest, or choose a smaller grid.
use-large-print = Use large print
print-some-again = Print only some of the cards
cards-to-print = Cards to print, such as 7 or 1-10
not-among-the-cards = This game has no card { $card }. To make more, open Set up at the desk, and then Cards.
so-many-pictures = { $count ->
    [one] One picture
   *[other] { $count } pictures
}
pictures-go-by-export = To pass the pictures on too, make the cards, and send the file from Export under My games.
print-one-book = Print one book again
book-to-print = Which book?
print-this-book = Print this book
no-such-book = Type a book’s number, from 1 to { $count }.
add-pictures = Add pictures
take-photo = Take a photo
add-picture-to = Give “{ $word }” a picture
remove-picture-of = Remove the picture of “{ $word }”
remove-picture = Remove picture { $number }
remove-all-pictures = Remove all
put-pictures-back = { $count ->
    [one] Put the picture back
   *[other] Put the { $count } pictures back
}
adding-pictures = Adding picture { $done } of { $total }…
picture-number = Picture { $number }
caption = Caption
caption-of = Caption of picture { $number }
captions-on-cards = Print the captions under the pictures
caption-repeated = Two pictures have the caption { $caption }. Change one of them.
wall-shows = The big screen shows
wall-picture = The picture
wall-word = The word
wall-both = Both
not-a-picture = { $file } is not a picture.
picture-unreadable = This browser cannot read { $file }. Save it as a JPEG or a PNG, and add that.
picture-too-large = { $file } is too large. A picture can have up to { $most } MB.
picture-too-many-pixels = { $file } is too large. A picture can have up to { $most } megapixels.
picture-repeated = { $file } is in the list already.
picture-list-full = There is no room for { $file }. A list can have up to { $most } items.
pictures-unsaved = { $count ->
    [one] This browser could not store one picture. You can print it now, but it will be gone once you close or reload this page.
   *[other] This browser could not store { $count } pictures. You can print them now, but they will be gone once you close or reload this page.
}
pictures-missing = { $count ->
    [one] One picture is not on this device, so its caption stands in for it.
   *[other] { $count } pictures are not on this device, so their captions stand in for them.
}
pictures-not-restored = { $count ->
    [one] One picture is missing, damaged or could not be stored, so its caption stands in for it.
   *[other] { $count } pictures are missing, damaged or could not be stored, so their captions stand in for them.
}
phones-show-captions = Your pictures stay on this device. Phones and links get these captions in their place.
captions-lacking = { $count ->
    [one] One picture still needs a caption.
   *[other] { $count } pictures still need a caption.
}
use-captions = Use these captions
live-needs-captions = Your guests’ phones show captions in place of pictures, so give each picture one first.
live-lacks-captions = A picture has no caption now, so phones cannot tell what it is. Press Redo, or give it one under Invite guests.
codes-need-captions = Your pictures stay on this device, and a phone shows their captions. Some have none, so the cards get no codes. Go back to the list and fill them in.
codes-show-captions = Your pictures stay on this device. A phone shows these captions in their place: { $captions }
how-many-players = How many players
word-outlook = { $pattern }: about { $calls } calls, or { $minutes } min
save-list = Save the list
change-list = Change or share the list
share-list = Share this list
link = Link
copy-link = Copy the link
copied = Copied
too-long-for-code = This is too long for a QR code that scans. Send the link instead.
too-long-for-paper = Some cards hold too much text for a QR code that scans from paper, so they have none. In the Hall, Set up has each card’s link under Cards, Codes for phones.
what-to-print = What to print
callers-sheet = Caller’s sheet
no-list-to-print = There is no list to print yet. On the home page, press In class or At a party to make one.
items-left = { $count } left
listen = Listen: word { $call }
show-answer = Show the answer
show-all-answers = Show all answers
guide-first-word = Press Draw for the first word, or tap one to call it yourself.
too-few-words =
    { $count ->
        [one] A card needs one more item. Add it.
       *[other] A card needs { $count } more items. Add those.
    }
too-few-or-smaller =
    { $count ->
        [one] This grid needs one more item. Add it, or choose { $grid } × { $grid }.
       *[other] This grid needs { $count } more items. Add those, or choose { $grid } × { $grid }.
    }
too-many-words =
    { $count ->
        [one] A list has at most { $most } items. Take one out.
       *[other] A list has at most { $most } items. Take { $count } out.
    }
words-too-long = Shorten to { $most } characters: { $items }
too-many-clues =
    { $count ->
        [one] A list has at most { $most } clues. Take one out.
       *[other] A list has at most { $most } clues. Take { $count } out.
    }
centre-too-long = Shorten the centre’s text to { $most } characters.
not-in-the-list = “{ $typed }” is not in the list.
most-words = A list has at most { $most } items.
most-in-a-word = An item has at most { $most } characters.
most-in-a-clue = A clue has at most { $most } characters.
most-clues = A list has at most { $most } clues.
no-word-list = This Hall plays with numbers. Type “grid 3”, “grid 4” or “grid 5” to play with words.
word-is-listed = “{ $word }” is in the list already.
empty-word = An item needs something to see.
no-centre = A grid of 4 × 4 has no centre.
needs-new-cards = That needs new cards, in a new Hall. The present ones allow only mended spellings and other clues.
list-needs-new-cards = That needs new cards, which will not match any that you printed. Those stay under My games.
cards-differ = Cards that are printed or sent already still show { $changes }. Tell the players, or print the cards again.
old-for-new = “{ $old }” for “{ $new }”
no-hidden-answer = No answer is hidden.
word-added =
    { $count ->
        [one] Added “{ $word }”. The list has one item.
       *[other] Added “{ $word }”. The list has { $count } items.
    }
step-words = a change to the list
step-answer = showing an answer
draw-item = Draw
item-count = Call { $count }
earlier-calls = … and { $count } before
kind-of-list = The list’s length, as in words-24
guide-more-words = The list does not fill a card yet. Add to it under Set up.
step-hidden-call =
    { $count ->
        [one] a call
       *[other] { $count } calls
    }
repeated-hidden = That one has already been called.
list-cleared = The list of words is gone. Undo brings it back.
check-words-hint = The numbers here are not answers. Each is an item’s place in the list, which the Hall’s results show after a #.
phone-hint-words = When you win, shout, and read out your card’s number.
help-grid = plays with word cards of that size
help-add-word = adds an item, or a clue for one
help-rename-word = mends a spelling
help-remove-word = removes an item
help-show-answer = shows the latest call’s answer, and then all the others
placeholder-clue = clue
catalogue-words-line = Any line
catalogue-words-two-lines = Two lines
catalogue-words-corners = Four corners
catalogue-words-letter-x = Letter X
catalogue-words-frame = Frame
catalogue-words-coverall = Full card
catalogue-words-row = Any row
catalogue-words-column = Any column

## The home page

home-heading = What shall we play?
home-hint = No account needed. Every move is saved on this device.
works-offline = Ready to play offline.
about-bingo = One card and 75 balls.
play-bingo = Play Bingo
about-tombala = The Turkish New Year game, for the family.
play-tombala = Play Tombala
open-hall = Open the Hall
resume-bingo = Resume Bingo
resume-tombala = Resume Tombala
resume-hall = Resume Hall
host-heading = Or host a game
just-call = Just call numbers
in-class = In class
at-a-party = At a party
bingo-night = A bingo night
about-just-call = You have the cards. Big numbers and a voice.
about-class = Words, sums or pictures, on paper and on the whiteboard.
about-party = Cards to print, from your words, your photos or our lists.
about-online = Send one link. All play on their own phones.
about-night = Tickets to print, prizes, a raffle and a big screen.
resume-named = Resume: { $name }
start-new = New
other-ways = Something else?
home = Home
full-desk = Full desk
simple-screen = Simple screen

## Titles of pages

not-found-hint = There is nothing at this address. Your games are safe.
go-home = Go to the home page
big-screen = Big screen
your-card = Your card
print-cards = Print cards
not-found = Page not found

## Invitations and live rooms: the host

invite-guests = Invite guests
share-link = Share
invite-open-hint = Whoever opens this link gets a card. Nothing stops a guest from taking another, or two from getting the same, so it is for friends, not for money.
invite-live-hint = Whoever opens this link can join, and their phone follows the game. Keep this tab open.
invite-on-wall = Show it on the big screen before the first game
scan-to-play = Scan to play on your phone
personal-links = Personal links
personal-links-hint = One for each person, book or card in play. It shows their cards, but not the calls.
copy-all-links = Copy all links
save-as-csv = Save as CSV
card-unregistered = Card { $card } is unregistered.
unregistered-claim = Card { $card } is unregistered: a guest got it from your link, so you have no name for it. It wins only if you accept it.
live-room = Live room
live-about-hall = Phones show each call and send their claims to you. Go live before you share the link, since it changes. A server carries the messages, and cannot read them.
live-about-tombala = Any player can take their seat on a phone, here or far away. A server carries the messages, and cannot read them.
live-server = Live server
go-live = Go live
stop-live = Stop the live room
use-public-server = Use Mosquitto’s public test server (best effort)
server-login = Sign in to my own server
user-name = User name
password = Password
login-is-shared = The invitation carries this user name and password, so every guest will have them.
no-mosquitto = Mosquitto could not be started on this computer, so there is no server to go live on. The terminal says why. You can type another.
server-missing = Type the address of a live server, or use the public one.
server-not-web-socket = A live server’s address begins with wss:// or ws://, and has no spaces, # or @.
server-too-long = The address, the user name and the password can each have { $most } characters.
server-not-secure = A page that comes over https can only use a server that begins with wss://.
server-unreachable = The server does not answer. Check its address and your connection.
server-refused = The server refused to let the game in. Check the user name and the password.
server-refused-or-full = The server did not let the game in. Check the user name and the password. If they are right, the server is full.
server-needs-login = The server lets nobody in without a user name and a password.
server-turned-away = The server let this game in before, and now turns it away. It is probably full, or else its password has changed.
server-hung-up = The server hung up at once. It is probably full, and takes no more connections.
server-unavailable = The server says that it is busy or out of service. Try again in a while.
server-no-subscribing = The server let the game in, but does not allow it to listen for messages. Its owner can allow the topics under bingo-hall/.
server-no-publishing = The server let the game in, but does not allow it to send messages, so no phone would hear a call. Its owner can allow the topics under bingo-hall/.
server-too-small = The server takes only small messages, and this game’s are too large for it.
room-taken-over = Another tab has taken over this room. Your next move here takes it back.
use-another-server = Use another server
through-public-server = Messages pass, encrypted, through a free public server.
through-own-server = Messages pass, encrypted, through the server at { $server }.
room-not-saved = This browser cannot save the room. Do not reload or close this page, or your guests will need a new link.
link-is-local = Guests cannot open this link: the page is on localhost, so it works on this computer only.
link-does-not-open = Does the link not open on phones?
link-is-local-cure = For guests on your Wi-Fi, start Bingo Hall with “scripts/serve --live”. For guests anywhere, open a published Bingo Hall, or type its address under Public address.
door-is = Who can join
door-open = Open
door-asks = Ask me first
door-closed = Closed
new-invitation = New invitation
new-invitation-hint = A new invitation locks out the old link. Those who are in stay in.
invitation-replaced = The link above is new. The old one lets nobody in.
at-the-door = At the door
knock-known = Is this { $name }, on another device?
knock-moves-cards = They would take over that player’s cards. If it is somebody else, say No.
knock-new = { $name } would like to join.
more-at-the-door =
    { $count ->
        [one] One more is waiting.
       *[other] { $count } more are waiting.
    }
let-them-in = Let them in
keep-them-out = No
claim-waits = A guest has pressed Bingo!
back-to-room = Back to the room
scan-to-join = Scan to join
my-card = My card
play-online = Play online
online = Online
online-about = Everybody gets a card on their own phone, in a video call or in one room. You send one link.
what-to-play = What to play
online-numbers = Numbers
online-numbers-about = Classic bingo. The first line wins.
online-list = A list
online-list-about = Words or questions, ready or your own.
online-tombala-about = The Turkish family game, for 2 to 10 players.
choose-a-list-first = Choose a list that is long enough to fill a card.
open-the-room = Open the room
room-is-open-already = You have a room open. Its link and its guests come along to the new game, and the old one stays under My games.
online-on-localhost = This page is on localhost, so a guest’s phone could not open its link. You can still try the room on this computer.
online-bingo = Online bingo
opening-the-room = Opening the room…
so-many-joined =
    { $count ->
        [0] Nobody has joined yet
        [one] 1 has joined
       *[other] { $count } have joined
    }
lobby-hint = Send the link, or let them scan the code. Their names will show here.
play-too = I’m playing too
you-play-as = You play as { $name }.
room-options = Room options
back-to-game = Back to the game
room-is-not-open = The room is not open
site-has-no-server = This site names no server for online games, or your connection is down.
send-cards-by-link = Send cards by link instead
cards-by-link = Cards by link
play-another-way = Stop, and play another way
cards-by-link-hint = That needs no server. You call out loud, and a winner reads you the number of their card.
play-at-one-screen = Play around one screen instead
server-not-mqtt = Something answers at that address, but it is no MQTT server.
server-on-localhost = Phones cannot reach a server on localhost. Use this computer’s address on the network.
connecting = Connecting…
live = Live
live-with =
    { $count ->
        [one] Live · { $count } phone
       *[other] Live · { $count } phones
    }
not-live = Not live
out-of-touch = No connection
host-out-of-touch = The connection to the phones is down. They will catch up by themselves. You can play on, and check a card by its number.
cards-each = Cards for each new guest
automatic-marks = Phones mark by themselves
false-claims-cost = A guest who claims falsely again must wait three calls
most-guests = Limit on guests
no-limit = No limit
nobody-joined = Nobody has joined yet.
here-of-joined = Here now: { $here } of { $count }
guest-here = here
guest-away = away
name-and-count = { $name } ({ $count })
false-claims-by = False claims: { $names }
false-claim-count =
    { $count ->
        [one] 1 false claim
       *[other] { $count } false claims
    }
find-guest = Find a guest
guest-was-removed = { $name } was removed, and cannot join again from that browser.
guide-phone-claim = A guest has pressed Bingo! Accept the claim, or turn it down.
claim-waits-at-play = A guest has pressed Bingo! Their claim is waiting under Play.
claim-from-phone = From a phone, for { $prize }
tied-with = A tie with { $names }
waiting-for-ties = Waiting for ties…
more-claims =
    { $count ->
        [one] One more claim is waiting.
       *[other] { $count } more claims are waiting.
    }
claim-unanswered = { $name } has pressed Bingo! and has had no answer. Going on drops that claim.
checked-claim-unanswered = A card that you checked has won, and you have not accepted it. Going on drops that claim.
turned-down = Turned down. Undo brings the claim back.
on-a-phone = Phone
link-has-changed = This is not the link from before you went live. Guests who have that one must open this one.
which-server = No server of your own? The public one needs internet. Without internet, start Bingo Hall on a laptop with “scripts/serve --live”.
turn-down = Turn it down

## Invitations and live rooms: a guest

your-name = Your name
join-hint = Type your name to get your card.
join = Join
for-friends = This game is for friends, not for money: the host has no list of who holds which card.
show-the-host =
    { $count ->
        [one] Shout, and show the host this number.
       *[other] Shout, and show the host the number of the card that won.
    }
unregistered = Unregistered card
page-for = Page of your book
next-page = Next page
asking-the-host = Asking the host…
or-take-a-seat = Or take your seat:
you-were-removed = The host has taken you out of this game.
no-cards-yet = You have no card for this game. Ask the host for one.
door-is-closed = The host has closed the door.
room-is-full = The game is full.
name-not-taken = That name cannot be used. Try another.
name-in-use = Somebody here has that name already. Add a surname.
cards-not-ready = The host has not finished the cards yet. Try again in a moment.
match-has-begun = The match has begun, so you can only take a seat that is there. Join again when the host starts a new game.
card-just-taken = Somebody has just taken that card.
game-moved-on = The game has moved on.
guest-no-server = No connection. Your phone will catch up by itself. If you win, shout your card’s number.
guest-refused = The server does not let this invitation in. Ask the host for a new one.
guest-server-full = The server takes no more phones just now. It is probably full, or its password has changed. Your phone keeps trying.
join-no-server = Your phone cannot reach the game. It keeps trying.
join-no-host = The room is not open, or the host’s page is not answering. Your phone keeps trying.
take-unregistered-card = Take an unregistered card
unregistered-card-hint = It needs no connection. Listen for the calls, and shout its number if you win.
waiting-at-the-door = Waiting for the host to let you in as { $name }. If somebody else has that name, add a surname and join again.
host-said-no = The host did not let you in. If somebody else has your name, add a surname and try again.
you-have-moved = Your cards have moved to another device. To bring them back, join again with the same name.
link-was-replaced = This invitation no longer works. Ask the host for the new link.
room-has-ended = The host has stopped the live room, so this game has ended.
tonights-winners = The winners
guest-no-host = The host’s page is not answering. Your phone will catch up by itself.
guest-ended = The host has stopped the live room, so your phone no longer follows the game. To claim, shout your card’s number.
guest-outdated = The host has a newer Bingo Hall than this phone. Reload this page to get it. Your cards and marks stay.
waiting-for-first-call = Waiting for the first call.
one-away = One to go
claim-not-yet = Not yet. Look at your marks again.
sitting-out =
    { $count ->
        [one] You are sitting out for a false claim. You can claim again after the next call.
       *[other] You are sitting out for a false claim. You can claim again after { $count } more calls.
    }
next-one-costs = Next false claim: you sit out three calls.
claim-unmarked = Not yet. Mark the whole pattern first.
claim-not-sent = The host has not heard you. Shout out! Your phone keeps trying.
claim-with-host = It wins! Waiting for the host to accept it.
late-claim-with-host = Complete, but late. The host will decide.
you-lost-the-lot = It was a tie, and somebody else was picked.
claim-turned-down = The host has turned this claim down.
draws-next = { $name } draws next.
table-goes-on = Waiting for the host to go on.
you-picked = You have card { $card }. Waiting for the match to start.

## A guest’s card

marks-not-saved = Your marks are not being saved, so do not reload this page.
phone-hint = Tap a number to mark it. When you win, shout, and read out your card’s number.
clear-marks = Clear the marks

## Printing

back-to-hall = Back to the Hall
on-to-calling = Next: Start calling
on-to-party = Next: Check a winner
on-to-play = Next: Play
print-part = Part { $part }: { $count } cards
print-in-parts = At most { $most } cards can be printed at a time. Print these { $count } in parts, and come back here for the next.
one-per-page = 1 (large print)
per-page = Cards on a page
paper = Paper
with-qr = Add a QR code that opens the card on a phone
print = Print
print-summary =
    { $count ->
        [one]
            { $pages ->
                [one] { $count } card on { $pages } page: { $cards }
               *[other] { $count } card on { $pages } pages: { $cards }
            }
       *[other]
            { $pages ->
                [one] { $count } cards on { $pages } page: { $cards }
               *[other] { $count } cards on { $pages } pages: { $cards }
            }
    }
book-page = Book { $book }, game { $game }
spare-ticket = Not in play

## A saved game in one line

so-many-calls =
    { $count ->
        [one] { $count } call
       *[other] { $count } calls
    }
finished = finished
won-by = won by { $names }
you = you
not-started = not started
set-name = Set { $set }

## The audience’s window

full-screen = Full screen
waiting-for-hall = Waiting for the Hall. Open it in another window of this browser.

## Tombala

default-name-player = Player { $number }
show-chances = Show chances
bad-pick = Type the number of a card, from 1 to 10.
stamps-left = { $count } in the bag
draw-stamp = Draw
tap-to-cover = Tap your numbers to cover them.
set-over = The set is over.
anyone-else = Anyone else?
anyone-else-hint = You can still cover and shout.
computer-paused = { $name } is waiting.
correct-stamp-hint = Every prize of this set is worked out again.
computer-turn = { $name } draws next.
your-turn = Your turn to draw, { $name }.
cinko-shout = Çinko!
tombala-shout = Tombala!
tombola-shout = Tombola!
claim-shout = I’ve won!
check-shout = Check paper card
check-named = Check { $name }
to-next-prize = To the next prize
stop-drawing = Stop
on-paper = On paper
print-paper-cards = Print the paper cards
as-at-home = As at home
as-at-home-hint = Full rows, everybody covers their own numbers, and one caller.
points-column = Points
bad-points = Type the points as a whole number, such as 5.
card-is-printed = That card is on paper. Take the player off paper to change it.
needs-a-prize = A game needs at least one prize.
prize-gone = { $prize } has gone to { $winners }.
claim-short-of =
    { $count ->
        [one] Not yet, { $player }: { $count } more number for { $prize }.
       *[other] Not yet, { $player }: { $count } more numbers for { $prize }.
    }
back-to-cards = Back to the cards
tv-hides-cards = This window is needed for covering the cards. A TV that mirrors it can show it just as it is.
rules-in-order = The prizes are won one after the other, each by the first to get there:
rules-any-order = Each prize goes to the first to get there, in any order:
rules-set-end = The set ends with its last prize. Players who get there on the same stamp all score. The highest total wins the match.
rules-claim-any = Tap your numbers to cover them, and press your own I’ve won! Others can tie with you until the next stamp is drawn.
rules-paper = When somebody with a paper card shouts, press Check paper card before the next stamp.
match-over = The match is over.
prize-won = { $prize }: { $winners }, with number { $stamp } (+{ $points })
prize-won-jointly = { $prize }: { $winners } (+{ $points })
match-won = { $winners } wins the match with { $points } points!
match-shared = { $winners } share the win with { $points } points each!
rematch-same = Rematch, same cards
rematch-new = Rematch, new cards
set-summary = Set { $set } is over
next-set = Next set
bag-is-empty = The bag is empty. Make your last claims.
end-set = End the set
podium = Podium
scores = Scores
total = Total
chance = Chance*
chance-hint = *Of winning { $prize } in this set: an estimate, by simulation. A tie counts for each player.

## Tombala: laying the table

any-five = Any 5, then any 10
full-rows = A full row, then two
who-plays = Who is playing?
add-player = Add player
add-computer = Add computer
cinko-rule = What makes a çinko
start = Start
more-options = More options
seat-name = Name of player { $number }
computer = Computer
remove-named = Remove { $name }
option-claims = We cover our own numbers, and call our own çinko
option-own-claims = We cover our own numbers, and claim our own prizes
option-real-bag = A real bag: click or type each stamp
option-one-set = One set, not three
option-fixed-caller = One fixed caller
who-calls = Who keeps the bag
name-prizes = Name the prizes, or change them
match-prize = Winning the match
stake-example = Does not wash up
put-card-back = Put back { $card }
all-picked = Everybody has a card
pick-prompt = { $name }, pick a card
change-pick = Tap your card to put it back.
pick-hint = Or just press Start, and get one at random.
pick = Pick
rules-rows = The first to fill a row makes the first çinko: 5 points. The first to fill two makes the second çinko: 10 points.
rules-counts = The first with any 5 numbers makes the first çinko: 5 points. The first with any 10 makes the second çinko: 10 points.
rules-stamps = Everybody has a card with 15 numbers. Take turns to draw stamps from a bag of 90.
rules-tombala = The first with all 15 makes tombala: 15 points, and the set ends. Players who get there on the same stamp all score. The highest total wins the match.
rules-claims = Tap your numbers to cover them, and press your own Çinko! or Tombala! Others can tie with you until the next stamp is drawn.

## A game that is open in two tabs

last-game-unreadable = Your last game could not be opened, so this is a new one. The old one is kept under My games. { $cause }
play-here = Play here
other-tab = This game is being played in another tab. You are watching it here.
default-name-copy = Copy from another tab
tabs-clashed = Two tabs moved at once. The version that lost is kept as a copy under My games.

## Lists going in

bad-workbook = It is a damaged workbook, or some other archive. In your spreadsheet, save it as CSV or .xlsx, and load that.
workbook-too-large = It unpacks to more than the limit of { $most } MB. Copy the names to a new workbook, or paste them here.
no-workbook-reader = The part of Bingo Hall that reads workbooks could not be loaded. Check the connection, or paste the cells here.
unclear-list = It is not clear what its columns hold. Load it by itself to choose them, or add a header row with “Name” and, if there are cards, “Card”.
bad-card-count = “{ $cell }” is not a count of cards: use a whole number up to { $most }.
list-dropped = { $file } was not added.
card-lost = { $cause } { $name } is in the Hall without it.
cards-lost =
    { $count ->
        [one] { $count } guest is without a card that their row had.
       *[other] { $count } guests are without a card that their row had.
    }
rows-for-known = Already here, and given their row’s cards: { $names }.
names-from = Names are from { $columns }.
cards-from = Card numbers are from { $columns }.
counts-from = Cards are dealt by the counts in { $columns }.
lines-left-out = Left out: { $lines }.
paste-list = Paste a list of names
list-of-names = Many names at once
list-example = One on each line, or paste from a spreadsheet, an e-mail or a chat
add-list = Add the list
check-list = Check the list
check-file = Check { $file }
doubt-encoding = This file does not say how its letters are stored. Do these lines look right? If not, choose another encoding.
doubt-names = How do these columns give the names?
doubt-numbers = Are the numbers in { $column } card numbers, how many cards, or something else?
doubt-rows = Are the marked rows people? Tick those that are.
doubt-twins = A name below is there twice. Is it one person, or two?
doubt-sheet = The workbook has { $count } sheets. This is “{ $sheet }”. Is it the right one?
doubt-split = This list can be split in more than one way. Which is right?
doubt-markers = The lines start with numbers or dashes. Are those part of the words?
doubt-sides = Which column do you call, and which goes on the cards?
doubt-sides-below = Are the right columns used? If not, change them below.
doubt-names-below = Are these the names? If not, change the columns below.
doubt-more-names = Are the people in { $column } guests too?
doubt-square = Does { $row } belong on the cards?
doubt-squares = Do the marked rows belong on the cards? Tick those that do.
doubt-guest = Is { $row } a guest?
doubt-inexact = Some numbers may not look as they do in the sheet, such as 0.5 for 50%. If so, copy the cells there and paste them here.
keep-row = Yes, keep it
leave-row-out = No, leave it out
keep-markers = Yes, keep them
drop-markers = No, take them off
keep-markers-too = Keep the numbers and bullets
call-column = Call { $column }
only-column = Only the column { $column }
all-are-squares = All go on the cards
all-are-guests = Two people
surname-first = Surname, then name
surname-last = Name, then surname
sheet = Sheet
sheet-read = This is the sheet “{ $sheet }”.
sheet-of-file = { $file }: the sheet “{ $sheet }” is read.
swap = Swap
other-columns =
    { $count ->
        [one] One other column
       *[other] { $count } other columns
    }
rows-left-out =
    { $count ->
        [one] One row is left out.
       *[other] { $count } rows are left out.
    }
read-as = Read the text as
split-lines = One on each line
split-alternate = Every two lines are a pair
split-columns = Columns between { $separators }
split-run = Several on a line, between { $separators }
split-written = Exactly as it was saved
split-addresses = E-mail addresses
split-chat = Who wrote in a chat
split-contacts = Contact cards
separator-tab = tabs
separator-bar = | signs
separator-semicolon = semicolons
separator-comma = commas
separator-equals = = signs
separator-dash = dashes
separator-colon = colons
separator-gap = wide gaps
separator-space = spaces
separator-bracket = brackets
separator-bullet = dots or strokes
separator-numbering = their numbers
file-encoding = Encoding
use-encoding = Use this encoding
# The label in src/import/encoding.rs that is proposed to readers of this language.
usual-encoding = windows-1252
role-unused = Not used
role-answer = On the card
role-clue = You call
role-more-answers = Also on the card
role-more-clues = Also called
role-key = Which answer is right
role-more-names = More guests
role-surname = Surname
role-cards = Card numbers
role-count = How many cards
odd-total = This looks like a total.
odd-title = This looks like a title.
odd-no-name = This does not look like a name.
odd-used-as-title = This is used as the title.
odd-heading = This looks like a heading.
odd-comment = This is a comment or a subheading.
odd-unread = This is no part of the list.
odd-hidden = The sheet hides this row.
odd-empty = This row is empty.
odd-repeat = This is in the list already.
odd-other-case = This is in the list already, with other capitals.
odd-no-answer = This has nothing for the card.
odd-long-answer = A square holds at most { $most } characters.
odd-long-clue = A clue has at most { $most } characters.
odd-over-limit = The list is full.
odd-inexact = The sheet may show this another way.
odd-declined = They answered no.
odd-shares-cell = This cell has several names.
odd-unlike = This row is unlike the others.
odd-address = The name is made from an e-mail address.
name-again = Line { $line }: somebody has this name already
same-person = The same person
another-person = Another person
new-cards-count =
    { $count ->
        [one] { $count } new card
       *[other] { $count } new cards
    }
show-more-rows =
    { $count ->
        [one] Show { $count } more row
       *[other] Show { $count } more rows
    }
so-many-guests =
    { $count ->
        [one] { $count } guest
       *[other] { $count } guests
    }
nobody-to-add = Nobody new
add-these-guests = Add these guests
encoding-windows-1254 = Turkish
encoding-macintosh = Western European, from a Mac
encoding-windows-1252 = Western European
encoding-windows-1250 = Central European
encoding-windows-1257 = Baltic
encoding-windows-1251 = Cyrillic
encoding-windows-1253 = Greek
encoding-windows-1256 = Arabic
encoding-windows-1255 = Hebrew
encoding-shift_jis = Japanese
encoding-gbk = Simplified Chinese
encoding-big5 = Traditional Chinese
encoding-euc-kr = Korean
encoding-windows-1258 = Vietnamese
encoding-windows-874 = Thai
encoding-utf-16le = Unicode, from Windows
encoding-utf-8 = Unicode
declined-added = Added, though they answered no: { $names }.
no-names-typed = Type or paste some names first.
list-as-read = These will be added. Untick any to leave out.

## Words that the app understands in every one of its languages at once
## Those in a list have commas between them. Case and accents do not matter in them.

# Between two calls: "B2 and O63".
typed-and = and
typed-book = book
# Single words that a heading of a list of guests, or a row that is no guest, is made of. First, for a name.
typed-list-name = name, names, forename, forenames
# For a guest.
typed-list-person = player, players, person, people, user, users, guest, guests, holder, participant, participants, attendee, attendees, student, students, pupil, pupils, member, members, child, children, resident, residents, invitee, invitees, learner, employee, customer, contact, who
# What makes a name the given one.
typed-list-first = first, given, forename, forenames
# What makes a name the surname.
typed-list-last = last, family
# For a surname, in one word.
typed-list-surname = surname, surnames
# What makes a name somebody else’s, or not the whole: “Team name”.
typed-list-owner = user, login, team, group, table, class, school, company, organization, organisation, event, meeting, file, parent, guardian, mother, father, teacher, tutor, buyer, host, emergency, middle, nick, phonetic, prefix, suffix, maiden, street, course, section, partner, spouse, item, product
# For a card, and for several.
typed-list-card = card, ticket
typed-list-cards = cards, tickets
# For the number that something has.
typed-list-number = no, nr, num, number, numbers, id
# For how many there are.
typed-list-count = count, many, quantity, qty, bought, ordered, wanted, purchased, sold
# For what else a list holds.
typed-list-detail = email, mail, address, phone, mobile, telephone, tel, date, time, timestamp, age, birthday, born, gender, note, notes, comment, comments, paid, price, cost, amount, type, status, duration, minutes, seat, room, grade, role, code, join, leave, diet, credit
# Those that change nothing.
typed-list-filler = what, is, are, your, you, the, of, and, a, s, e, full, please, enter, how, for, on, bingo, list, display, preferred, it, go, make
# For a sum.
typed-list-total = total, totals, subtotal
# Those that give a title away.
typed-list-title = list, bingo, party, night, register, roster, attendance, rsvp, fundraiser, christmas, quiz, dinner, evening, reunion, wedding, festival, fete, tombola, monday, tuesday, wednesday, thursday, friday, saturday, sunday
# Those of the rows that programs add: “Points Possible”, “Page 1 of 2”.
typed-list-label = points, possible, page, average, test, printed, class
# A heading that asks who is coming, and the start of an answer that says no.
typed-list-coming = come, coming, attend, attending, going, rsvp
typed-list-no = no, not, declined, sorry, regrets, unfortunately, cannot, cant
# Cells that are answers, and cells that stand for nothing. “n/a” is written without its stroke.
typed-list-answer = yes, no, maybe, true, false, male, female
typed-list-nothing = na, none, tbd, tbc, null, anonymous
# Words for a sum that can be names too.
typed-list-sum = sum, grand
# A heading over those who come with a guest.
typed-list-companion = partner, spouse, plus, companion
# The start of a surname: “De la Cruz”.
typed-list-particle = de, del, della, dos, la, le, van, von
# A cell that says no under any heading.
typed-list-declined = declined, cancelled, canceled, refunded
# What makes “Not …” no answer yet.
typed-list-unsure = sure, yet, reply, response, responded, answer
# A cell that holds one of these is surely a heading, and nobody’s name.
typed-in-heading = name
# Single words that a heading of a word list is made of. First, for what is called.
typed-words-clue = clue, clues, question, questions, definition, definitions, meaning, meanings, hint, description, prompt, prompts, call, problem, sum, front, translation, riddle
# For the answer, which is on the card.
typed-words-answer = answer, answers, solution, result, back, option, choice
# For what is on the card if there is no answer, and is called if there is.
typed-words-item = word, words, term, terms, item, items, phrase, phrases, square, squares, vocabulary, vocab, spellings, keyword, entry, entries, song, songs, track, title
# For the right one of several answers.
typed-words-right = correct
# Languages and subjects, which may be on either side.
typed-words-language = english, french, german, spanish, italian, turkish, welsh, irish, latin, arabic, chinese, japanese, russian, portuguese, polish, dutch, greek, français, deutsch, español
typed-words-topic = name, text, country, capital, element, symbol, emoji, picture, singular, plural, opposite, synonym, antonym, verb, noun, value
# For the rows’ numbers.
typed-words-number = no, nr, num, number, rank
# For what is neither called nor on the card.
typed-words-detail = difficulty, level, category, topic, notes, note, comment, tags, points, score, count, frequency, id, uri, url, link, album, artist, date, duration, popularity, limit, example, incorrect, wrong
# Those that give a title away.
typed-words-title = bingo, list, words, spelling, spellings, vocabulary, vocab, quiz, glossary, worksheet
# Those that do so with a number: “Week 3”.
typed-words-unit = week, unit, lesson, chapter, year, grade, class, module, term, round, set
# The endings of a plural, which a title often is.
typed-words-plural = s
# Those that change nothing.
typed-words-filler = the, of, in, my, our, s, a, b, c, d, key

## Patterns, by layout and id
## A name can be typed in the console, and so can the other names in `also-catalogue-…`.

catalogue-75-line = Any line
catalogue-75-two-lines = Two lines
catalogue-75-corners = Four corners
catalogue-75-coverall = Coverall
catalogue-75-line-or-corners = Any line or four corners
catalogue-75-letter-x = Letter X
catalogue-75-stamp = Postage stamp, any corner
catalogue-75-frame = Picture frame
catalogue-75-plus = Plus sign
catalogue-75-six-pack = Six pack, anywhere
catalogue-75-crazy-kite = Kite, any rotation
catalogue-75-diamond = Diamond
catalogue-75-three-lines = Three lines
catalogue-75-hardway = Hardway line (no free centre)
catalogue-75-two-hardway = Two hardway lines
catalogue-75-row = Any row
catalogue-75-column = Any column
catalogue-75-diagonal = Either diagonal
catalogue-75-two-rows = Two rows
catalogue-75-two-columns = Two columns
catalogue-75-three-rows = Three rows
catalogue-75-top-row = Top row
catalogue-75-middle-row = Middle row
catalogue-75-bottom-row = Bottom row
catalogue-75-edge = Any outside line
catalogue-75-top-and-bottom = Top and bottom
catalogue-75-b-and-o = Columns B and O
catalogue-75-railway = Railway tracks
catalogue-75-layer-cake = Layer cake
catalogue-75-fence = Picket fence
catalogue-75-any-eight = Any eight numbers
catalogue-75-inner-corners = Inside corners
catalogue-75-corner-brackets = Corner brackets
catalogue-75-small-frame = Small frame
catalogue-75-broken-frame = Broken frame
catalogue-75-round-frame = Round frame
catalogue-75-window = Window
catalogue-75-top-stamp = Postage stamp, top right
catalogue-75-double-stamp = Two stamps, opposite corners
catalogue-75-side-stamps = Two stamps, one side
catalogue-75-four-stamps = Four stamps
catalogue-75-four-pack = Block of four, anywhere
catalogue-75-eight-pack = Eight pack, anywhere
catalogue-75-nine-pack = Nine pack, anywhere
catalogue-75-kite = Kite
catalogue-75-big-kite = Big kite, any rotation
catalogue-75-small-diamond = Small diamond
catalogue-75-full-diamond = Full diamond
catalogue-75-floating-plus = Small plus, anywhere
catalogue-75-floating-x = Small X, anywhere
catalogue-75-floating-t = Small T, anywhere
catalogue-75-letter-a = Letter A
catalogue-75-letter-b = Letter B
catalogue-75-letter-c = Letter C
catalogue-75-letter-d = Letter D
catalogue-75-letter-e = Letter E
catalogue-75-letter-f = Letter F
catalogue-75-letter-g = Letter G
catalogue-75-letter-h = Letter H
catalogue-75-letter-i = Letter I
catalogue-75-letter-j = Letter J
catalogue-75-letter-k = Letter K
catalogue-75-letter-l = Letter L
catalogue-75-letter-m = Letter M
catalogue-75-letter-n = Letter N
catalogue-75-letter-p = Letter P
catalogue-75-letter-r = Letter R
catalogue-75-letter-s = Letter S
catalogue-75-letter-t = Letter T
catalogue-75-letter-u = Letter U
catalogue-75-letter-v = Letter V
catalogue-75-letter-w = Letter W
catalogue-75-letter-y = Letter Y
catalogue-75-letter-z = Letter Z
catalogue-75-crazy-l = Letter L, any rotation
catalogue-75-crazy-t = Letter T, any rotation
catalogue-75-crazy-u = Letter U, any rotation
catalogue-75-seven = Lucky seven
catalogue-75-arrow = Arrow
catalogue-75-crazy-arrow = Arrow, any corner
catalogue-75-arrowhead = Arrowhead, any corner
catalogue-75-pyramid = Pyramid
catalogue-75-crazy-pyramid = Pyramid, any rotation
catalogue-75-stairs = Staircase
catalogue-75-hourglass = Hourglass
catalogue-75-bow-tie = Bow tie
catalogue-75-butterfly = Butterfly
catalogue-75-chequers = Chequerboard
catalogue-75-star = Star
catalogue-75-heart = Heart
catalogue-75-smile = Smile
catalogue-75-tree = Fir tree
catalogue-75-cottage = Cottage
catalogue-75-anchor = Anchor
catalogue-75-aeroplane = Aeroplane
catalogue-75-goblet = Goblet
catalogue-75-crown = Crown
catalogue-75-umbrella = Umbrella
catalogue-75-ladder = Ladder
catalogue-75-pinwheel = Pinwheel
catalogue-75-hash = Hash sign
catalogue-75-crescent = Crescent
catalogue-75-top-hat = Top hat
catalogue-90-line = One line
catalogue-90-two-lines = Two lines
catalogue-90-house = Full house
catalogue-90-early-five = Early five
catalogue-90-corners = Four corners
catalogue-90-top-line = Top line
catalogue-90-middle-line = Middle line
catalogue-90-bottom-line = Bottom line
catalogue-90-ambo = Ambo
catalogue-90-terno = Terno
catalogue-90-quaterna = Quaterna
catalogue-90-cinquina = Cinquina
catalogue-90-tombola = Tombola
catalogue-30-house = Full house
catalogue-30-line = Any line
catalogue-30-corners = Four corners
also-catalogue-75-coverall = Full house / Blackout / Full card
also-catalogue-90-house = Coverall / Blackout / Full card
also-catalogue-words-coverall = Coverall / Full house / Blackout
also-catalogue-30-house = Coverall / Blackout / Full card

## Nicknames, by layout and ball
## These are the traditional calls, with the unkind and the rude ones replaced. A language need have none.

nickname-90-1 = Kelly's eye
nickname-90-2 = One little duck
nickname-90-3 = Cup of tea
nickname-90-4 = Knock at the door
nickname-90-5 = Man alive
nickname-90-6 = Half a dozen
nickname-90-7 = Lucky seven
nickname-90-8 = Garden gate
nickname-90-9 = Doctor's orders
nickname-90-10 = Start again
nickname-90-11 = Legs eleven
nickname-90-12 = One dozen
nickname-90-13 = Unlucky for some
nickname-90-14 = Valentine's day
nickname-90-15 = Young and keen
nickname-90-16 = Sweet sixteen
nickname-90-17 = Dancing queen
nickname-90-18 = Coming of age
nickname-90-19 = Goodbye teens
nickname-90-20 = One score
nickname-90-21 = Key of the door
nickname-90-22 = Two little ducks
nickname-90-23 = Thee and me
nickname-90-24 = Two dozen
nickname-90-25 = Duck and dive
nickname-90-26 = Pick and mix
nickname-90-27 = Gateway to heaven
nickname-90-28 = In a state
nickname-90-29 = Rise and shine
nickname-90-30 = Burlington Bertie
nickname-90-31 = Get up and run
nickname-90-32 = Buckle my shoe
nickname-90-33 = All the threes
nickname-90-34 = Ask for more
nickname-90-35 = Jump and jive
nickname-90-36 = Three dozen
nickname-90-37 = More than eleven
nickname-90-38 = Christmas cake
nickname-90-39 = The steps
nickname-90-40 = Life begins
nickname-90-41 = Time for fun
nickname-90-42 = Winnie the Pooh
nickname-90-43 = Down on your knees
nickname-90-44 = All the fours
nickname-90-45 = Halfway there
nickname-90-46 = Up to tricks
nickname-90-47 = Four and seven
nickname-90-48 = Four dozen
nickname-90-49 = Rise and dine
nickname-90-50 = Half a century
nickname-90-51 = Tweak of the thumb
nickname-90-52 = Weeks in a year
nickname-90-53 = Stuck in the tree
nickname-90-54 = Clean the floor
nickname-90-55 = Snakes alive
nickname-90-56 = Pick up sticks
nickname-90-57 = All the varieties
nickname-90-58 = Make them wait
nickname-90-59 = Brighton line
nickname-90-60 = Five dozen
nickname-90-61 = Baker's bun
nickname-90-62 = Tickety-boo
nickname-90-63 = Tickle me
nickname-90-64 = Almost retired
nickname-90-65 = Retirement age
nickname-90-66 = Clickety click
nickname-90-67 = Stairway to heaven
nickname-90-68 = Saving grace
nickname-90-69 = Either way up
nickname-90-70 = Three score and ten
nickname-90-71 = Bang on the drum
nickname-90-72 = Six dozen
nickname-90-73 = Queen bee
nickname-90-74 = Candy store
nickname-90-75 = Strive and strive
nickname-90-76 = Trombones
nickname-90-77 = Sunset Strip
nickname-90-78 = Heaven's gate
nickname-90-79 = One more time
nickname-90-80 = Eight and blank
nickname-90-81 = Stop and run
nickname-90-82 = Straight on through
nickname-90-83 = Time for tea
nickname-90-84 = Seven dozen
nickname-90-85 = Staying alive
nickname-90-86 = Between the sticks
nickname-90-87 = Torquay in Devon
nickname-90-88 = All the eights
nickname-90-89 = Nearly there
nickname-90-90 = Top of the shop
