format: 2
extends: fog-of-war
edition: 2
name: {en: The Marsh, es: La marisma}
dice: best-die
