/** What a picture of an exercise is given, for the home page or a handout. */
export interface PortraitProps {
  /** Hashed addresses by plain name. */
  files: Record<string, string>;
  /** Absent if the picture only decorates. */
  label?: string;
}
