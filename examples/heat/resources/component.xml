<components xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0">
  <scr:component name="example.heat.map" init="1">
    <implementation class="example.heat.HeatMap"/>
    <reference name="options" interface="gomoku.api.options.Options" parameter="0"/>
    <service>
      <provide interface="gomoku.api.options.OptionProvider"/>
      <provide interface="gomoku.api.ui.OverlayProvider"/>
      <provide interface="gomoku.api.ui.ToolbarProvider"/>
    </service>
  </scr:component>
  <scr:component name="example.heat.view" init="1">
    <implementation class="example.heat.HeatView"/>
    <reference name="options" interface="gomoku.api.options.Options" parameter="0"/>
    <service><provide interface="gomoku.api.ui.ViewProvider"/></service>
  </scr:component>
</components>
