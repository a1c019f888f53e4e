/** How this page came to be loaded: by a link, a reload, or Back or Forward. */
export function visitType(): NavigationTimingType | undefined {
  const [visit] = performance.getEntriesByType(
    "navigation",
  ) as PerformanceNavigationTiming[];
  return visit?.type;
}
