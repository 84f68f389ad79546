// Prints a page of cards to a PDF, which WebKit's driver cannot. GJS runs this, not Node.
// usage: gjs -m print-in-webkit.js URL A4|Letter FILE
import GLib from "gi://GLib";
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import System from "system";

const [url, paper, file] = System.programArgs;
const READY = `if (document.querySelector("[data-card]") && document.fonts.status === "loaded") document.title = "ready"`;

Gtk.init(null);
const view = new WebKit.WebView({ web_context: WebKit.WebContext.new_ephemeral() });
const frame = new Gtk.Window({ default_width: 1280, default_height: 720, child: view });
frame.show_all();
view.load_uri(url);

function printToFile() {
  const settings = new Gtk.PrintSettings();
  settings.set_printer("Print to File");
  settings.set(Gtk.PRINT_SETTINGS_OUTPUT_FILE_FORMAT, "pdf");
  settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, GLib.filename_to_uri(file, null));
  const setup = new Gtk.PageSetup();
  setup.set_paper_size_and_default_margins(Gtk.PaperSize.new(paper === "A4" ? "iso_a4" : "na_letter"));

  const operation = new WebKit.PrintOperation({ web_view: view, print_settings: settings, page_setup: setup });
  operation.connect("failed", (_, error) => {
    console.error(error.message);
    System.exit(1);
  });
  operation.connect("finished", () => Gtk.main_quit());
  operation.print();
}

GLib.timeout_add(GLib.PRIORITY_DEFAULT, 50, () => {
  if (view.title === "ready") {
    printToFile();
    return GLib.SOURCE_REMOVE;
  }
  view.evaluate_javascript(READY, -1, null, null, null, null);
  return GLib.SOURCE_CONTINUE;
});
Gtk.main();
