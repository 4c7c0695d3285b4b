// Adds the pictures' style sheet. The page has those of the home screen, so the start does not wait for it.
const RETRY_MS = 3000;
const { boot } = window.signalTable;

export function addPictures() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: boot.plan.pictures });
  link.onload = () => (boot.pictures = link.sheet);
  link.onerror = () => {
    link.remove();
    setTimeout(addPictures, RETRY_MS);
  };
  document.head.append(link);
}
