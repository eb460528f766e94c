<!-- Cherry: glossy red-brown bands between rows of corky lenticels. -->
<bark pattern="papery" seed="2" count="16" depth="0.004" color="#43342f" second_color="#5c5753"
      dark_color="#271c19" roughness="0.38" lenticels="0.4" lenticel_length="0.07" lenticel_color="#776552"
      scars="0.2" scar_size="0.1" lichen="0"/>
