/** The opening chat. The layout draws it. */
export default function OpeningPage() {
  return null;
}
