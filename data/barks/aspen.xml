<!-- Aspen: smooth greenish cream, with dark diamonds. -->
<bark pattern="smooth" seed="2" count="5" stretch="0.6" depth="0.003" color="#b4b6a6" second_color="#989e88"
      dark_color="#35322c" roughness="0.65" lenticels="0.22" lenticel_length="0.016" lenticel_color="#615c4e"
      scars="0.3" scar_size="0.12" lichen="0"/>
