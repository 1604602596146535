import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';

export const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

interface ButtonProps {
  children: string;
  icon?: IconName;
  kind?: 'primary' | 'plain' | 'icon-only';
  /** A double click counts twice. */
  repeats?: boolean;
  /** Unlike a disabled button, this one keeps the keyboard's focus. */
  unavailable?: boolean;
  onClick: () => void;
}

export function Button({ children, icon, kind, repeats, unavailable, onClick }: ButtonProps) {
  const iconOnly = kind === 'icon-only';
  return (
    <button
      type="button"
      class={`button ${kind ?? ''}`}
      title={iconOnly ? children : undefined}
      aria-disabled={unavailable}
      data-repeats={repeats}
      onClick={() => unavailable || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span class={iconOnly ? 'unseen' : undefined}>{children}</span>
    </button>
  );
}

/** An icon that takes one step, as Undo does, and may be pressed as fast as one likes. */
export function Stepper(props: Omit<ButtonProps, 'kind' | 'repeats'>) {
  return <Button kind="icon-only" repeats {...props} />;
}

export function Switch(props: { children: string; on: boolean; onChange: (on: boolean) => void }) {
  const { children, on, onChange } = props;
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      {children}
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  /** The label is for the eye too. */
  shown?: boolean;
  options: readonly (readonly [value: T, name: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons that look like one control. */
export function Choice<T>({ label, shown, options, value, onChange }: ChoiceProps<T>) {
  const group = useId();
  const radios = (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, name]) => (
        <label key={name}>
          <input
            type="radio"
            class="overlay"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{name}</span>
        </label>
      ))}
    </div>
  );
  if (!shown) return radios;
  return (
    <div class="labelled">
      <span aria-hidden="true">{label}</span>
      {radios}
    </div>
  );
}

/** One of several texts, in the room of the longest, so that a change moves nothing below it. */
export function OneOf({ texts, shown }: { texts: string[]; shown: number }) {
  return (
    <span class="one-of">
      {texts.map((text, index) => (
        <span key={index} aria-hidden={index !== shown || undefined}>
          {text}
        </span>
      ))}
    </span>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Heading({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="heading">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

export function Notice({ children, onDismiss }: { children: string; onDismiss?: () => void }) {
  return (
    <div class="notice">
      <p role="alert">{children}</p>
      {onDismiss && (
        <Button kind="icon-only" icon="close" onClick={onDismiss}>
          Dismiss
        </Button>
      )}
    </div>
  );
}
