// The small controls that the playground, the checker and Share have in common. Their styles are in parts.css.
import type { Signal } from "@preact/signals";
import type { ButtonHTMLAttributes, ComponentChildren, SelectHTMLAttributes, VNode } from "preact";

/** A 24 × 24 icon from an SVG path. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Further classes, such as `primary`, `quiet` or `small`. */
  look?: string;
  icon?: string;
  /** Names a button that shows only its icon. */
  label?: string;
}

export function Button({ look = "", icon, label, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={`button ${look}`} aria-label={label} title={label} {...rest}>
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}

export interface Option {
  label: string;
  /** A line under the label. */
  detail?: string;
  isChosen: boolean;
  choose(): void;
}

interface OptionsProps {
  options: Option[];
  /** `chips` wrap in a row, `segments` are one switch, and a `list` has a row for each. */
  look?: "chips" | "segments" | "list";
  label?: string;
}

/** Buttons of which at most one is pressed. */
export function Options({ options, look = "chips", label }: OptionsProps): VNode {
  const item = { chips: "chip", segments: "segment", list: "item" }[look];
  return (
    // biome-ignore lint/a11y/useSemanticElements: A fieldset cannot shrink below its content.
    <div class={look} role="group" aria-label={label}>
      {options.map(({ label, detail, isChosen, choose }, index) => (
        <button key={index} type="button" class={item} aria-pressed={isChosen} onClick={choose}>
          {label}
          {detail && <small>{detail}</small>}
        </button>
      ))}
    </div>
  );
}

interface SelectProps<Value extends string>
  extends Pick<SelectHTMLAttributes<HTMLSelectElement>, "id" | "class" | "disabled" | "translate"> {
  /** Leave it out inside a `<label>`. */
  label?: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChoose(value: Value): void;
}

export function Select<Value extends string>({
  label,
  options,
  onChoose,
  ...rest
}: SelectProps<Value>): VNode {
  return (
    <select aria-label={label} onChange={(event) => onChoose(event.currentTarget.value as Value)} {...rest}>
      {options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface FoldProps {
  title: ComponentChildren;
  children: ComponentChildren;
  /** For a fold that the page opens too, or that outlasts its component. */
  isOpen?: Signal<boolean>;
}

/** What is seldom needed, folded away under its title. */
export function Fold({ title, children, isOpen }: FoldProps): VNode {
  const follow = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    if (isOpen) isOpen.value = currentTarget.open;
  };
  return (
    <details class="fold" open={isOpen?.value} onToggle={follow}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
