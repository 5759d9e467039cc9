/** Who has a socket open on what. A person with two tabs is there until both have gone. */
export interface Presence {
  /** Gives the function to call, once, on leaving. Neither of them fails. */
  enter(place: string, personId: string): Promise<() => Promise<void>>;
  at(place: string): Promise<string[]>;
}

export function createPresence(): Presence {
  const places = new Map<string, Set<{ personId: string }>>();
  return {
    enter(place, personId) {
      const visit = { personId };
      const visits = places.get(place) ?? new Set();
      places.set(place, visits.add(visit));
      return Promise.resolve(() => {
        if (visits.delete(visit) && visits.size === 0) places.delete(place);
        return Promise.resolve();
      });
    },
    at: (place) =>
      Promise.resolve([...new Set(Array.from(places.get(place) ?? [], (visit) => visit.personId))]),
  };
}
