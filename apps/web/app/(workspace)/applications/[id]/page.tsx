/** One application. The layout reads its id from the address and draws it. */
export default function ApplicationPage() {
  return null;
}
