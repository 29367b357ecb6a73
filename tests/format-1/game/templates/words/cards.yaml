player: {es: "Asiento {number}"}
