// A teacher's variant, and two moments of it.
export const VARIANT =
  "/fish?seed=2026&fishWidth=50&fishHeight=30&barriers=20&part=D&code=off";
export const MOMENTS = [
  { link: `${VARIANT}#m1.5.0r66373.N2N20.1kaeiww`, score: -3 },
  { link: `${VARIANT}#m1.5.0r66373.F6F60.0vdocnc`, score: -9 },
];
