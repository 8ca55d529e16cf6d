export interface Closable {
  onClose: () => void;
}
