import { Component, type ReactNode } from 'react';

interface CrashBarrierProps {
  /** Takes the children's place once they have thrown. Nothing does, without it. */
  fallback?: (error: unknown) => ReactNode;
  children: ReactNode;
}

interface CrashState {
  crash?: { error: unknown };
}

export class CrashBarrier extends Component<CrashBarrierProps, CrashState> {
  override state: CrashState = {};

  static getDerivedStateFromError(error: unknown): CrashState {
    return { crash: { error } };
  }

  override render(): ReactNode {
    const { crash } = this.state;
    return crash ? this.props.fallback?.(crash.error) : this.props.children;
  }
}
